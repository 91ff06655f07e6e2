# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._checks cimport seconds
from tweenery._kernel.handle cimport Handle, takes_time
from tweenery._kernel.options cimport Settings
from tweenery._kernel.timing cimport Timing
from tweenery._kernel.watch cimport Watch
from tweenery._mixing.channel cimport Taking
from tweenery._tween.course cimport Course, course_of, pace_of, rates_of, root_pace_of, slopes_of, weight_at
from tweenery._tween.track cimport Track
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport whole_form
from tweenery.mix._spaces cimport Space, space_for
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Goal
cdef class Tween(Handle)
cdef class ValueTween(Tween)

@cython.final
cdef class Goal:
    cdef Track track
    cdef object live
    cdef object given
    cdef object form
    @cython.locals(track=Track)
    cdef object take_effect(self)

cdef class Tween(Handle):
    cdef Curve _ease
    cdef Track _track
    cdef Track _keeper
    cdef double _origin
    cdef double _span
    @cython.locals(tracks=list, track=Track)
    cpdef list _tracks(self)
    @cython.locals(timing=Timing)
    cdef object _calm_down(self)
    @cython.locals(progress=double)
    cdef object _coast(self, double time)
    @cython.locals(track=Track)
    cdef object _write(self, object target, double position, double weight)
    cdef object _glide(self, double time, bint loud)
    @cython.locals(timing=Timing, is_mirrored=bint, position=double, weight=double, progress=double)
    cdef object _show(self, double elapsed)
    @cython.final
    cdef object _show_weight(self, double position, double weight)
    @cython.final
    @cython.locals(is_from=bint)
    cdef object _show_at_rest(self)
    cdef object _end_leg(self, bint last, long long how)
    cdef bint _is_motion(self) except -1
    @cython.locals(watch=Watch, track=Track)
    cdef bint _starts_idle(self) except -1
    cdef object _rest(self)
    cdef object _hold(self)
    @cython.final
    @cython.locals(track=Track)
    cdef object _take_place(self)
    @cython.locals(track=Track, was_holding=bint)
    cdef object _let_go(self, bint parking)
    @cython.locals(watch=Watch)
    cpdef object _writable_subject(self)
    @cython.final
    cdef object _put_down(self, Track track, bint parking)
    @cython.locals(track=Track)
    cdef object _link(self, object chains)
    @cython.locals(track=Track)
    cdef object _regain(self, bint restarting)
    @cython.locals(track=Track)
    cdef object _release(self)
    @cython.locals(track=Track)
    cdef object _forget(self)
    @cython.final
    cdef bint _may_take(self) except -1
    @cython.locals(track=Track)
    cdef object _first_update(self)
    @cython.final
    @cython.locals(taking=Taking, track=Track)
    cdef object _take_what_shows(self)
    cdef object _approach(self, long long how)
    @cython.final
    @cython.locals(track=Track, other=Track)
    cdef object _sync_rivals(self, bint anchors_only)
    @cython.locals(takes=bint, taking=Taking, track=Track)
    cdef object _arrive(self, bint forward, long long how)
    @cython.final
    @cython.locals(keeper=Track)
    cdef object _end_if_replaced(self)
    @cython.locals(track=Track)
    cdef object _depart(self, bint forward, long long how)
    @cython.final
    @cython.locals(handle=Handle, is_at_start=bint, timing=Timing, return_leg=cython.longlong, turn=double)
    cdef object _rest_on_start(self, long long how)
    @cython.locals(track=Track)
    cdef double _turn_stop(self) except? -1
    cdef bint _take_turn(self, double lag) except -1
    @cython.locals(taken=dict, keeper=Track, track=Track)
    cpdef object _give_up(self, list lanes, bint complete)
    @cython.final
    @cython.locals(timing=Timing, leg=cython.longlong, was_moving=bint, goes_back=bint, position=double)
    cdef object _complete_lanes(self, Track track, object lanes)
    cdef frozenset _known_options(self)
    cdef object _check_change(self, Settings settings, dict options, double duration)
    @cython.locals(tracks=dict, starts=dict)
    cdef object _check_starts(self, object given)
    @cython.final
    @cython.locals(tracks=dict, track=Track)
    cdef dict _tracks_by_path(self)
    @cython.locals(track=Track, course=Course)
    cdef object _change(self, Settings settings, dict options)
    cdef object _take_settings(self, dict options)
    @cython.locals(track=Track)
    cpdef object _take_starts(self, object starts)
    @cython.locals(track=Track)
    cdef object _read_options(self)
    @cython.final
    cdef object _start_form(self, Track track, object given)
    @cython.final
    cdef object _pin(self, Track track, object given)
    cdef Course _new_course(self)
    @cython.final
    @cython.locals(course=Course)
    cdef Course _course_for(self, Track track)
    @cython.locals(ends=dict, goals=list)
    cdef object _retarget(self, object values, double left)
    @cython.final
    @cython.locals(tracks=dict, track=Track, goals=list)
    cdef list _goals(self, dict ends)
    @cython.locals(goal=Goal)
    cdef object _take_goals(self, list goals)
    cdef bint _keeps_deadline(self, double left) except -1
    cdef object _last_for(self, double elapsed, double left)
    @cython.locals(timing=Timing, elapsed=double, position=double, is_at_end=bint, tracks=list, weight=double, track=Track, goal=Goal)
    cdef object _change_course(self, list goals, double left)
    @cython.final
    @cython.locals(track=Track)
    cdef bint _has_lanes_back(self, list tracks) except -1
    @cython.final
    @cython.locals(course=Course, duration=double, step=double, rise=double, slopes=list)
    cdef object _swerve(self, Track track, double position, double weight)
    @cython.final
    @cython.locals(in_gap=bint, forms=dict, slopes=dict, track=Track, goal=Goal, usual=double, duration=double, course=Course)
    cdef list _start_afresh(self, list goals, double elapsed, double position, double left)
    @cython.locals(track=Track, lost=dict)
    cdef object _set_out_again(self, list goals, double left)
    @cython.final
    @cython.locals(course=Course)
    cdef object _unpin(self, Track track)
    @cython.locals(track=Track, course=Course)
    cdef double _usual_duration(self) except? -1
    @cython.locals(track=Track, usual=double, timing=Timing)
    cdef object _unwind(self)
    cpdef Tween _double(self, dict places, object target)
    @cython.final
    @cython.locals(settings=Settings, track=Track, copy=Track)
    cdef Tween _copy_to(self, Tween double, dict places, object stand_ins)
    @cython.locals(pace=double, velocities=dict, track=Track, accessor=Accessor, move=list)
    cdef object _velocity(self)
    cdef object _given_ease(self)
    @cython.locals(paths=list, track=Track)
    cpdef object _describe(self)

cdef class ValueTween(Tween):
    cdef public object _cell
    cdef public object _on_value
    cdef public bit _is_passing
    cdef object _given_target(self)
    cdef object _review_grip(self, bint within_endless)
    cdef object _write(self, object target, double position, double weight)
    cdef object _depart(self, bint forward, long long how)
    cpdef object _pass_on(self)
    @cython.locals(kind=ValueType, space=Space)
    cdef object _velocity(self)
    @cython.locals(by_path=bint)
    cdef object _retarget(self, object values, double left)
    cpdef object _describe(self)
    cdef object _forget(self)

cdef object Self
cdef frozenset TWEEN
cdef long long AFTER
cdef long long BEFORE
cdef long long DEAD
cdef long long GAP
cdef long long INCREMENTAL
cdef long long LEG
cdef long long ON_LOOP
cdef long long ON_UPDATE
cdef long long PAUSED
cdef long long PLAY
cdef object REPLACED
cdef long long RESET
cdef long long SEEK
cdef long long YOYO
cdef object CURRENT
cdef long long SETS
cdef double INFINITY
cdef double NEVER
cdef frozenset _CHANGEABLE
cdef frozenset _BORROWING

@cython.locals(loser=Tween)
cdef object _dismiss(Taking taking)
