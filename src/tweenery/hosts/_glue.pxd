cdef list _HEX
