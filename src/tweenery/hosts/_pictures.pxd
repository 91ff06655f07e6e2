# Written by tools/declare.py from the types of the .py file.
cimport cython

cdef extern from "Python.h":
    object id "PyLong_FromVoidPtr"(object)

cdef object Callable

@cython.locals(is_alike=bint)
cpdef void show_pyglet_image(object sprite, object image) except *
