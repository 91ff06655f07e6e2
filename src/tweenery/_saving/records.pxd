# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.links cimport Custom
from tweenery._flow.tasks cimport Task
from tweenery._flow.timers cimport Cooldown, Timer
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.schedule cimport Clock
from tweenery._kernel.watch cimport Watch
from tweenery._mixing.claim cimport Channel, Claim
from tweenery._saving.copiers cimport copy_fields
from tweenery._saving.kinds cimport Kind
from tweenery._saving.parts cimport Part, Walk, new_part
from tweenery._tween.recipe cimport own_copy
from tweenery._tween.track cimport Track
from tweenery._tween.tween cimport Tween, ValueTween
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Record(Part)
cdef class Surveyor

cdef class Record(Part):
    cdef public bit is_running
    cdef public bit is_steady
    cdef readonly Handle root
    cdef public object place
    cdef object pose
    cdef tuple company
    cdef tuple rivals
    cdef long long epoch
    cdef public tuple claims
    cdef public tuple held
    cdef public tuple prepared
    cdef public tuple watched
    @cython.final
    cdef void _init_record(self, Kind kind, Handle root, object twin) except *
    cpdef list parts(self)
    @cython.locals(found=list, part=Part)
    cpdef list of_class(self, object cls)
    @cython.final
    @cython.locals(root=Handle, then=Handle)
    cdef bint is_still_steady(self) except -1

@cython.final
cdef class Surveyor:
    cdef Walk _walk
    cdef dict _channels
    @cython.locals(kind=Kind, record=Record)
    cdef Record outline(self, Handle root)
    @cython.locals(record=Record)
    cpdef Record record(self, Handle root)
    @cython.locals(clock=Clock, watched=list, claims=list, tracks=list, part=Part, claim=Claim)
    cdef void _survey(self, Record record) except *
    @cython.locals(channel=Channel, shown=list, orders=tuple)
    cdef tuple _place_in_channel(self, Claim claim)

cdef long long LEG
cdef long long PAUSED
cdef long long RUNNING
cdef dict KINDS

@cython.locals(record=Record)
cpdef Record new_record(Kind kind, Handle root, object twin)
@cython.locals(tween=Tween, track=Track, is_alone=bint)
cdef bint _is_steady(Handle root) except -1
@cython.locals(orders=dict)
cdef dict _orders_of(object items)
cpdef void check_saved(Handle root) except *
cdef object _unknown_kind(Handle root)
cdef void _check_no_coroutine(Handle root) except *
@cython.locals(parts=list)
cdef list _chain_from(Part part)
cdef void _make_twins(Part part, Walk walk) except *
@cython.locals(walk=Walk, anchor=Part, part=Part)
cpdef list fixed_parts_of(Record record)
@cython.locals(found=list, watch=Watch)
cdef list _watches_of(Handle handle)
@cython.locals(held=list, track=Track, key=tuple)
cdef void _note_held(Record record, list tracks) except *
cpdef object held_by(Track track)
@cython.locals(custom=Custom)
cdef bint _holds(Track track) except -1
@cython.locals(kind=ValueType)
cpdef object copy_for(Track track, object value)
@cython.locals(found=tuple, track=Track, custom=Custom)
cdef tuple _prepared_by_each(list tracks)
cpdef bint releases(object prepared) except -1
cpdef object kept_property(object prepared)
