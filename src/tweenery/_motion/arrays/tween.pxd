# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor, Storage
from tweenery._access.identity cimport identity_of
from tweenery._access.links cimport Link
from tweenery._kernel.handle cimport Handle, check_length
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport Timing
from tweenery._kernel.watch cimport Watch
from tweenery._mixing.claim cimport Channel, Claim, Taking
from tweenery._motion.arrays.blend cimport Blend, blend_of
from tweenery._motion.arrays.region cimport Region, region_of
from tweenery._motion.arrays.rows cimport Rows, rows_of
from tweenery._motion.arrays.store cimport Store, store_for
from tweenery._tween.calls cimport launch, new_track, prepare
from tweenery._tween.recipe cimport Current
from tweenery._tween.track cimport Track
from tweenery._tween.tween cimport Tween
from tweenery.mix._spaces cimport Opaque
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Planes(Opaque)
cdef class Memory(Link)
cdef class ArrayTrack(Track)
cdef class ArrayTween(Tween)

cdef class Planes(Opaque):
    cpdef object add(self, object form, object offset)
    cpdef object negate(self, object offset)
    cpdef object fitted(self, object offset)

cdef class Memory(Link):
    cdef bit is_writing
    cdef Store store
    cdef object pin
    @cython.final
    @cython.locals(region=Region)
    cdef object pinned(self, object buffer)
    cpdef object get(self, object holder)
    @cython.locals(rows=Rows)
    cpdef object put(self, object holder, object value)
    @cython.final
    cdef void paint(self, object buffer, Blend blend, Rows rows, long long waiting) except *

cdef class ArrayTrack(Track):
    cdef public Memory memory
    cdef public Rows rows
    cdef public object given_start
    cdef public object given_end
    cdef public object limits
    cdef public Blend _blend
    cdef public list _planes
    cdef public object _applied_loss
    @cython.final
    cdef void _init_array(self, Memory memory, Rows rows, object start, object end) except *
    cdef object address_key(self)
    cpdef bint is_pinned(self) except -1
    cpdef object owned(self)
    cdef void lose(self, object mask, bint stays_on_show) except *
    @cython.locals(memory=Memory)
    cdef void hold(self, object target) except *
    @cython.final
    @cython.locals(watch=Watch, is_borrowed=bint)
    cdef void _keep(self, object pin) except *
    @cython.locals(channel=Channel)
    cdef Taking enter(self, object target, bint forward, bint takes, Taking taking)
    cdef void finish(self, object target) except *
    cdef void let_go(self, object target, bint parking) except *
    cpdef void release(self) except *
    @cython.locals(memory=Memory, link=Link, handle=Handle)
    cpdef void mend(self) except *
    @cython.locals(channel=Channel)
    cdef void capture(self, object target) except *
    @cython.final
    @cython.locals(sharers=list, lenders=list, lender=Track, claim=Claim)
    cdef void _inherit_home(self, object target) except *
    cdef void go_direct(self, bint alone) except *
    cdef void stop_writing_directly(self) except *
    cdef void tell_sharers(self, object written) except *
    cdef void show(self, object target, double position, double weight) except *
    cdef void write_base(self, object target, object form, object mask) except *
    @cython.locals(memory=Memory)
    cpdef object form(self)
    @cython.final
    cdef void _apply_loss(self) except *
    @cython.final
    @cython.locals(tween=Tween, is_at_rest=bint, is_mirrored=bint, is_over=bint, on_start=bint, rows=Rows, timing=Timing, settings=Settings)
    cdef void _paint(self, Memory memory, object target) except *
    @cython.final
    cdef void limit_to(self, object bounds) except *
    @cython.final
    @cython.locals(planes=list, moved=dict)
    cdef Blend _blended(self, object start)

cdef class ArrayTween(Tween):
    cdef public bit _may_be_collected
    cdef public list _bases
    @cython.final
    @cython.locals(checked=ArrayTrack)
    cdef ArrayTrack _array_track(self)
    cdef void _calm_down(self) except *
    @cython.locals(timing=Timing, is_at_rest=bint)
    cdef void _show(self, double elapsed) except *
    cpdef list _index_keys(self)
    @cython.locals(track=ArrayTrack)
    cdef void _review_grip(self, bint within_endless) except *
    cpdef void _loosen_callbacks(self) except *
    cdef void _retarget(self, object values, double left) except *
    cdef object _velocity(self)
    cpdef frozenset _known_options(self)
    @cython.locals(rows=Rows)
    cdef void _check_change(self, Settings settings, dict options, double duration) except *
    cdef void _tune(self, dict options) except *
    cdef void _check_starts(self, object given) except *
    @cython.locals(track=ArrayTrack)
    cdef void _take_starts(self, object starts) except *
    @cython.locals(rows=Rows, time=double, period=double)
    cdef void _change_timing(self, dict options, double duration, bint new_legs) except *
    @cython.locals(memory=Memory, shape=tuple)
    cpdef object _describe(self)

cdef frozenset LOOPING
cdef long long AFTER
cdef long long BEFORE
cdef long long INCREMENTAL
cdef long long PAUSED
cdef long long YOYO
cdef long long FOUND
cdef long long START
cdef Current CURRENT
cdef long long SETS
cdef ValueType OPAQUE
cdef double INFINITY
cdef double NEVER
cdef frozenset _CHANGEABLE
cdef Planes _PLANES

@cython.locals(amounts=dict)
cdef object _summed(object pairs)
cdef void _check_one_ease(Settings settings) except *
cdef void _detach_buffers(Settings settings) except *
cdef object _plane_for(object name, object given, Region region)
cdef Rows _one_row()
@cython.locals(region=Region, links=tuple, accessor=Accessor)
cdef Accessor _accessor_for(Memory memory)
cpdef Accessor accessor_of(object buffer)
@cython.locals(region=Region, tween=ArrayTween, rows=Rows, timing=Timing, memory=Memory, track=ArrayTrack, count=cython.longlong)
cpdef Tween make_array(object buffer, object end, object duration, object delay, dict places, Settings settings)
