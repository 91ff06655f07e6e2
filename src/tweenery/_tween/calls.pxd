# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._access.resolve cimport Known, accessor_for, known_about
from tweenery._checks cimport callback, seconds
from tweenery._kernel.handle cimport Handle, check_length, takes_time
from tweenery._kernel.options cimport Settings, parse
from tweenery._kernel.timing cimport Timing
from tweenery._kernel.watch cimport Watch, new_watch
from tweenery._tween.recipe cimport Current, Recipe, own_copy, reading
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween, ValueTween
from tweenery.ease._curve cimport Curve
from tweenery.registry._kinds cimport is_function

cdef object Callable
cdef bint TYPE_CHECKING
cdef object Unpack
cdef object MISFIT
cdef Settings NO_OPTIONS
cdef frozenset TWEEN
cdef frozenset PER_PROPERTY
cdef Current CURRENT
cdef long long ADDS
cdef long long SETS
cdef frozenset _WITHOUT_START
cdef Curve _LINEAR

@cython.locals(settings=Settings, tween=ValueTween)
cdef ValueTween _make_value(object start, object end, object duration, object on_value, dict given)
@cython.locals(ends=dict, tween=Tween)
cpdef Tween make_to(object target, object values, object duration, dict places, Settings settings)
@cython.locals(starts=dict, tween=Tween, track=Track)
cpdef Tween make_from(object target, object values, object duration, dict places, Settings settings)
@cython.locals(offsets=dict, tween=Tween)
cpdef Tween make_by(object target, object values, object ends, object duration, dict places, Settings settings)
@cython.locals(track=Track, shape=Shape)
cpdef Tween make_shaped(Tween tween, object target, dict shapes, long long role, object duration, dict places, Settings settings)
@cython.locals(mapping=dict)
cpdef dict properties(object name, object values)
cpdef object prepare(Tween tween, object target, object duration, dict places, Settings settings)
@cython.locals(known=Known, watch=Watch)
cpdef object aim(Handle handle, object target)
@cython.locals(settings=Settings, duration=double)
cpdef object per_property(Tween tween, object ends, object offsets)
cpdef Track new_track(Tween tween, Track track, Accessor accessor, long long role)
@cython.locals(known=Known)
cpdef void add_ends(Tween tween, object target, dict ends) except *
@cython.locals(accessor=Accessor, track=Track)
cdef void _add_end(Tween tween, object target, Known known, object path, object end, object each) except *
@cython.locals(track=Track, ease=Curve)
cdef Track _add_line(Tween tween, object target, Accessor accessor, long long role, Recipe recipe)
@cython.locals(settings=Settings)
cpdef Tween launch(Tween tween)
@cython.locals(timing=Timing, track=Track, may_borrow=bint, duration=double)
cdef void _check(Tween tween) except *
@cython.locals(track=Track, tracks=list, anchors=list, each=Track)
cdef void _put_anchors_last(Tween tween) except *
cdef void _show_start(Tween tween) except *
@cython.locals(track=Track)
cpdef void take_back_start(Tween tween) except *
