# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.handle cimport Handle
from tweenery._saving.records cimport Record, Surveyor, copy_for
from tweenery._tween.track cimport Track
from tweenery._tween.tween cimport Tween, ValueTween

@cython.final
cdef class Records:
    cdef dict _by_root
    cdef list _times
    @cython.locals(root=Handle, record=Record)
    cpdef void take(self, list roots, Records earlier, Surveyor surveyor) except *
    cpdef void add(self, Record record, double time) except *
    @cython.locals(record=Record)
    cpdef Record current(self, Handle root)
    cpdef list all(self)
    @cython.locals(found=list, root=Handle)
    cpdef list missing(self, list roots)
    @cython.locals(records=list, record=Record)
    cpdef list outdated(self)
    @cython.locals(record=Record, index=cython.longlong, root=Handle, tween=Tween)
    cpdef void wind_back(self, list reloaded) except *

cdef long long AFTER
cdef long long BEFORE
cdef long long PAUSED

@cython.locals(track=Track)
cdef void _show(Record record) except *
@cython.locals(record=Record, track=Track, tween=ValueTween)
cpdef void pass_values_on(list records) except *
