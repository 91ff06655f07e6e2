# Written by tools/declare.py from the types of the .py file.
cimport cython
from libc cimport math
from tweenery._access.accessor cimport Accessor
from tweenery._access.links cimport Custom
from tweenery._access.resolve cimport accessor_for, typed_accessor
from tweenery._kernel.handle cimport Handle, Slot
from tweenery._kernel.timing cimport Timing
from tweenery._mixing.channels cimport Channels
from tweenery._mixing.claim cimport Channel, Claim, Taking
from tweenery._mixing.mixer cimport Fold, Layer, Mixer
from tweenery._tween.chain cimport Chain, Chains, Cue
from tweenery._tween.recipe cimport Current, Recipe, model_for
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport needs_integers, whole_form
from tweenery.mix._spaces cimport Space
from tweenery.registry._given cimport given_form
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType, plain_number

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Shape
cdef class Track(Claim)

cdef class Shape:
    cpdef Shape settled(self, Track track, object current)
    cpdef object sample(self, Track track, double position, double weight)
    cpdef void fit(self, Track track, object value, object start, object end) except *
    cpdef bint has_goal(self) except -1
    cpdef bint ends_home(self) except -1
    cpdef object given(self, object end)
    cpdef void refresh(self, Track track, object target, double position, double weight) except *
    cpdef void reset(self) except *
    cpdef Shape double(self)

@cython.trashcan(True)
cdef class Track(Claim):
    cdef public double low
    cdef public double span
    cdef public double weight
    cdef public Track next
    cdef public object attribute
    cdef public unsigned char role
    cdef public bit captured
    cdef public bit returns
    cdef public bit ends_home
    cdef public bit shows_early
    cdef public bit is_line
    cdef public bit is_tuned
    cdef public unsigned char _stage
    cdef public bit _is_direct
    cdef public bit _in_taking
    cdef public bit _is_parked
    cdef public double position
    cdef public Handle handle
    cdef public object given_up
    cdef public Cue cue
    cdef public Recipe recipe
    cdef public Shape shape
    cdef public object start
    cdef public object end
    cdef public object home
    cdef public object shift
    cdef public Fold _fold
    cdef public object _written
    @cython.final
    cdef void _init_track(self, Handle handle, Accessor accessor, long long role) except *
    @cython.final
    cdef void aim_at(self, object target, object value, object end) except *
    @cython.final
    @cython.locals(custom=Custom)
    cdef void follow(self, object target, Recipe recipe) except *
    @cython.locals(channel=Channel, mixer=Mixer, accessor=Accessor, is_float=bint)
    cdef void capture(self, object target) except *
    @cython.final
    @cython.locals(old=Accessor)
    cdef void _retype(self, object target, object value) except *
    @cython.final
    cdef object _beneath(self, object target, object value, Mixer mixer)
    @cython.final
    @cython.locals(handle=Handle, other=Track)
    cdef object _home_under_unplayed(self, object shown)
    @cython.final
    cdef bint shows_start_at_rest(self) except -1
    @cython.final
    cdef object _loans_under(self, bint with_own)
    @cython.final
    @cython.locals(own=Claim, accessor=Accessor, claim=Claim)
    cdef object _loans(self, bint with_own)
    @cython.final
    @cython.locals(shape=Shape)
    cdef void _settle(self, object target, Recipe recipe, Mixer mixer) except *
    @cython.locals(recipe=Recipe, is_known=bint)
    cpdef void tune(self, object ease, object bounds) except *
    @cython.final
    @cython.locals(recipe=Recipe, unfitted=Accessor, is_custom=bint)
    cdef Accessor unfitted(self, object value)
    @cython.final
    cdef void fit(self, object value, object start, object end) except *
    @cython.final
    cdef Recipe given(self)
    @cython.locals(recipe=Recipe, pinned=bint)
    cpdef void settle_line(self, object current) except *
    @cython.locals(accessor=Accessor, kind=ValueType, recipe=Recipe, both_given=bint, short=bint)
    cpdef object form_of(self, object given, object current)
    @cython.locals(accessor=Accessor)
    cpdef object offset_of(self, object given)
    @cython.final
    @cython.locals(recipe=Recipe)
    cdef object end_for(self, object given)
    @cython.final
    cdef object adjusted(self, object form, object adjustment)
    @cython.final
    cdef object refusal(self, object target, object value, object given, object error)
    @cython.locals(recipe=Recipe)
    cpdef bint is_pinned(self) except -1
    cdef bint is_wobble(self) except -1
    @cython.final
    cdef bint has_goal(self) except -1
    @cython.final
    @cython.locals(handle=Handle, timing=Timing, is_in_yoyo=bint)
    cdef void read_options(self) except *
    @cython.final
    @cython.locals(covered=bint, stage=cython.longlong, covers=bint)
    cdef void reread_options(self, object target) except *
    @cython.final
    @cython.locals(recipe=Recipe)
    cdef void set_out_again(self) except *
    cpdef Space space(self)
    cpdef long long laps(self) except *
    @cython.locals(handle=Handle, slot=Slot)
    cpdef object origin(self)
    @cython.locals(accessor=Accessor)
    cpdef object line(self, double weight)
    @cython.locals(shape=Shape)
    cpdef object sample(self, double position, double weight)
    @cython.final
    @cython.locals(duration=double, ease=Curve)
    cdef double eased(self, double position, double weight) except? -1
    cdef bint has_bounds(self) except -1
    cdef object bounded(self, Mixer mixer, object stored)
    @cython.final
    @cython.locals(cue=Cue)
    cdef object displacement(self)
    @cython.final
    cdef object shifted(self, object form)
    @cython.locals(waits=bint)
    cpdef object form(self)
    @cython.final
    @cython.locals(channel=Channel)
    cdef object present(self, object target)
    @cython.locals(shape=Shape, is_shifted=bint)
    cdef void show(self, object target, double position, double weight) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void _write(self, object target) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void show_lanes(self, object target, double position, double weight, object mask) except *
    @cython.locals(channel=Channel, was_on_show=bint)
    cpdef void put_back(self, object target, object mask) except *
    @cython.final
    cdef object _own_amount(self)
    @cython.final
    cdef void put_by(self, object target) except *
    cdef void show_again(self) except *
    @cython.locals(accessor=Accessor, channel=Channel)
    cdef void write_base(self, object target, object form, object mask) except *
    cdef void tell_sharers(self, object written) except *
    @cython.final
    cdef bint _has_sharers(self) except -1
    @cython.final
    @cython.locals(lanes=tuple, index=cython.longlong)
    cdef object _merged(self, object form, object other, object mask)
    @cython.locals(accessor=Accessor, is_bare=bint, high=double)
    cdef void go_direct(self, bint alone) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void review(self) except *
    @cython.final
    cdef Claim claim(self)
    cpdef object subject(self)
    cdef object address_key(self)
    cpdef object root(self)
    cpdef long long age(self) except *
    @cython.locals(cue=Cue, step=Handle)
    cdef tuple rank(self)
    @cython.locals(root=Handle)
    cdef bint is_halted(self) except -1
    cdef bint resets_base(self) except -1
    @cython.final
    cdef bint is_on_show(self) except -1
    cdef object held_lanes(self)
    cdef bint waits_on_show(self) except -1
    cdef list tracks_on_show(self)
    cdef void contest(self) except *
    @cython.locals(channels=Channels, stage=cython.longlong)
    cdef void refile(self, object target, bint needs_channel) except *
    cpdef bint is_offset(self) except -1
    cdef void enter_channel(self, Channel channel) except *
    cdef void keep_object(self) except *
    cdef object over(self, Mixer mixer, object below)
    @cython.final
    cdef void _rest_on(self, object form) except *
    cdef object promise(self)
    @cython.locals(accessor=Accessor, cue=Cue, is_sibling=bint)
    cdef void shift_by(self, object offset, Layer source) except *
    cdef object loan(self)
    @cython.locals(handle=Handle, returns=bint)
    cdef bint takes_itself_back(self) except -1
    cdef bint is_cut_off_from_home(self) except -1
    @cython.locals(claim=Claim, channels=Channels, from_newer=bint)
    cpdef Taking take(self, Taking taking)
    @cython.final
    @cython.locals(claim=Claim, layers=list, found=list, layer=Layer, sharer=Claim)
    cdef list neighbours(self)
    cdef void give_way(self, Taking taking, object mask, bint is_older) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void _leave_unrounded(self) except *
    @cython.final
    @cython.locals(channel=Channel, kind=ValueType)
    cdef object _unrounded(self, object shown)
    @cython.locals(channel=Channel)
    cdef void lose(self, object mask, bint stays_on_show) except *
    @cython.final
    cdef object freed_lanes(self)
    @cython.final
    @cython.locals(claim=Claim, other=Track)
    cdef object lanes_of_rivals(self)
    @cython.final
    @cython.locals(index=cython.longlong)
    cdef object take_back(self, object target, object form, list slopes)
    @cython.final
    cdef void regain(self) except *
    @cython.final
    cdef void unwind(self) except *
    @cython.final
    @cython.locals(chain=Chain, later_cue=Cue, earlier_cue=Cue, later=Track)
    cdef void link(self, Chains chains, object target) except *
    @cython.final
    cdef void retract(self, object target) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void _show_waiting(self) except *
    @cython.final
    @cython.locals(cue=Cue, was_shown=bint, was_joined=bint)
    cdef void _give_place(self, object target, Track earlier) except *
    @cython.locals(handle=Handle, is_shown=bint)
    cdef void hold(self, object target) except *
    @cython.final
    @cython.locals(slot=Slot)
    cdef bint _may_wait(self) except -1
    cdef void let_go(self, object target, bint parking) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void _suspend(self, object target, bint parking) except *
    @cython.locals(cue=Cue, sets_out=bint, takes_first=bint, channel=Channel, mixer=Mixer)
    cdef Taking enter(self, object target, bint forward, bint takes, Taking taking)
    @cython.final
    cdef void come_on_show(self, object target) except *
    @cython.final
    @cython.locals(was_on_show=bint, channel=Channel, was_parked=bint)
    cdef void _show_as(self, object target, long long stage) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef void _hide(self, object target, bint uncover) except *
    @cython.locals(cue=Cue, restores=bint, was_on_show=bint, custom=Custom, is_latest=bint)
    cdef void finish(self, object target) except *
    @cython.final
    @cython.locals(custom=Custom)
    cdef void _return(self, object target, bint restores) except *
    @cython.final
    @cython.locals(channel=Channel)
    cdef bint _is_last_writer(self) except -1
    @cython.final
    cdef void rewind(self, object target, object rest) except *
    @cython.final
    @cython.locals(double=Track)
    cdef Track double(self, Handle handle, Accessor accessor)
    cpdef void release(self) except *
    @cython.final
    @cython.locals(cue=Cue)
    cdef void forget(self) except *
    cdef void leave_chain(self) except *
    @cython.final
    @cython.locals(channels=Channels, mixer=Mixer, cue=Cue, fold=Fold)
    cdef void _add_offset(self, object target) except *
    @cython.final
    cdef object _group_name(self)
    @cython.final
    @cython.locals(fold=Fold)
    cdef Fold _leave_offset(self, Mixer mixer, object target, object mask)
    @cython.final
    @cython.locals(claim=Claim)
    cdef void _shift_sharers(self, object moved) except *
    @cython.final
    @cython.locals(channel=Channel, mixer=Mixer)
    cdef void _drop_offset(self, object target, bint stays) except *

cdef bint COMPILED
cdef long long AFTER
cdef long long BEFORE
cdef long long CREATED
cdef long long INCREMENTAL
cdef long long PLAY
cdef long long RUNNING
cdef Current CURRENT
cdef long long ADDS
cdef long long SETS
cdef long long WOBBLES
cdef long long _OFF
cdef long long _WAITING
cdef long long _MOVING

@cython.locals(paths=list)
cpdef object described(object target, list tracks)
@cython.locals(checked=Track)
cdef Track _track_of(Cue cue)
cdef bint _has_life_cycle(object cls) except -1
