"""Copies and compares fields. Written by tools/copiers.py from the vocabulary."""

from __future__ import annotations

from typing import Any

from tweenery._clips.layers import Layer, Voice
from tweenery._clips.playing import ClipTrack, ClipTween, Sampled
from tweenery._clips.rig import Lead, Rig, StateHandle
from tweenery._clips.sampler import Moment, Sampler
from tweenery._clips.states import AnimatedTrack, Assembled, State
from tweenery._flow.drives import Drive, Driven, Punctual, Refused
from tweenery._flow.layout import Entry, Layout
from tweenery._flow.tasks import Task
from tweenery._flow.timeline import Timeline
from tweenery._flow.timers import Call, Cooldown, Gap, Timer
from tweenery._flow.until import Until
from tweenery._kernel.handle import Handle, Slot
from tweenery._mixing.claim import Claim
from tweenery._mixing.mixer import Fold
from tweenery._motion.along import Along, Facing, Traveller
from tweenery._motion.arrays.tween import ArrayTrack, ArrayTween
from tweenery._motion.follow import Follower, FollowTrack
from tweenery._motion.inertia import Fling, FlingCourse
from tweenery._motion.keyframes import Keyed, Keyframes
from tweenery._motion.spring import Spring, Sprung
from tweenery._motion.trail import Axis, Trail
from tweenery._motion.wobble import Punch, Shake, Swinger, Wobble
from tweenery._saving.kinds import copy_of, has_same_items
from tweenery._saving.parts import Walk
from tweenery._tween.calls import Cell
from tweenery._tween.chain import Chain, Chains, Cue
from tweenery._tween.course import Bend, Course
from tweenery._tween.recipe import Recipe
from tweenery._tween.standing import Standing, StandingTrack
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween, ValueTween
from tweenery.stats._tweener import Run


def copy_fields(source: Any, twin: Any, walk: Walk | None) -> Any:
    """Gives `twin`, or a new one for None, with those of `source`. `walk` is told of its parts."""
    cls = type(source)
    if cls is Handle:
        return _handle(source, Handle.__new__(Handle) if twin is None else twin, walk)
    if cls is Slot:
        return _slot(source, Slot.__new__(Slot) if twin is None else twin, walk)
    if cls is Timer:
        return _timer(source, Timer.__new__(Timer) if twin is None else twin, walk)
    if cls is Gap:
        return _timer(source, Gap.__new__(Gap) if twin is None else twin, walk)
    if cls is Call:
        return _timer(source, Call.__new__(Call) if twin is None else twin, walk)
    if cls is Cooldown:
        return _timer(source, Cooldown.__new__(Cooldown) if twin is None else twin, walk)
    if cls is Task:
        return _ended_task(source, Task.__new__(Task) if twin is None else twin, walk)
    if cls is Until:
        return _until(source, Until.__new__(Until) if twin is None else twin, walk)
    if cls is Punctual:
        return _timer(source, Punctual.__new__(Punctual) if twin is None else twin, walk)
    if cls is Drive:
        return _drive(source, Drive.__new__(Drive) if twin is None else twin, walk)
    if cls is Driven:
        return Driven.__new__(Driven) if twin is None else twin
    if cls is Run:
        return _run(source, Run.__new__(Run) if twin is None else twin, walk)
    if cls is Refused:
        return _timer(source, Refused.__new__(Refused) if twin is None else twin, walk)
    if cls is Tween:
        return _tween(source, Tween.__new__(Tween) if twin is None else twin, walk)
    if cls is ValueTween:
        return _value(source, ValueTween.__new__(ValueTween) if twin is None else twin, walk)
    if cls is Cell:
        return _cell(source, source.__new__(Cell) if twin is None else twin, walk)
    if cls is Claim:
        return _claim(source, Claim.__new__(Claim) if twin is None else twin, walk)
    if cls is Track:
        return _track(source, Track.__new__(Track) if twin is None else twin, walk)
    if cls is Recipe:
        return _recipe(source, Recipe.__new__(Recipe) if twin is None else twin, walk)
    if cls is Fold:
        return _fold(source, Fold.__new__(Fold) if twin is None else twin, walk)
    if cls is Shape:
        return Shape.__new__(Shape) if twin is None else twin
    if cls is Course:
        return _course(source, Course.__new__(Course) if twin is None else twin, walk)
    if cls is Bend:
        return _bend(source, Bend.__new__(Bend) if twin is None else twin, walk)
    if cls is Spring:
        return _spring(source, Spring.__new__(Spring) if twin is None else twin, walk)
    if cls is Sprung:
        return _sprung(source, Sprung.__new__(Sprung) if twin is None else twin, walk)
    if cls is Fling:
        return _spring(source, Fling.__new__(Fling) if twin is None else twin, walk)
    if cls is FlingCourse:
        return _coast(source, FlingCourse.__new__(FlingCourse) if twin is None else twin, walk)
    if cls is Shake:
        return _tween(source, Shake.__new__(Shake) if twin is None else twin, walk)
    if cls is Punch:
        return _tween(source, Punch.__new__(Punch) if twin is None else twin, walk)
    if cls is Wobble:
        return _wobble(source, Wobble.__new__(Wobble) if twin is None else twin, walk)
    if cls is Swinger:
        return _swinger(source, Swinger.__new__(Swinger) if twin is None else twin, walk)
    if cls is Keyframes:
        return _tween(source, Keyframes.__new__(Keyframes) if twin is None else twin, walk)
    if cls is Keyed:
        return _keyed(source, Keyed.__new__(Keyed) if twin is None else twin, walk)
    if cls is Along:
        return _tween(source, Along.__new__(Along) if twin is None else twin, walk)
    if cls is Traveller:
        return _traveller(source, Traveller.__new__(Traveller) if twin is None else twin, walk)
    if cls is Facing:
        return _facing(source, Facing.__new__(Facing) if twin is None else twin, walk)
    if cls is Timeline:
        return _timeline(source, Timeline.__new__(Timeline) if twin is None else twin, walk)
    if cls is Layout:
        return _layout(source, Layout.__new__(Layout) if twin is None else twin, walk)
    if cls is Entry:
        return _entry(source, Entry.__new__(Entry) if twin is None else twin, walk)
    if cls is Chains:
        return _chains(source, Chains.__new__(Chains) if twin is None else twin, walk)
    if cls is Chain:
        return _chain(source, Chain.__new__(Chain) if twin is None else twin, walk)
    if cls is Cue:
        return _cue(source, Cue.__new__(Cue) if twin is None else twin, walk)
    if cls is ClipTween:
        return _clip(source, ClipTween.__new__(ClipTween) if twin is None else twin, walk)
    if cls is ClipTrack:
        return _track(source, ClipTrack.__new__(ClipTrack) if twin is None else twin, walk)
    if cls is Sampled:
        return _sampled(source, Sampled.__new__(Sampled) if twin is None else twin, walk)
    if cls is Moment:
        return _moment(source, Moment.__new__(Moment) if twin is None else twin, walk)
    if cls is Sampler:
        return _sampler(source, Sampler.__new__(Sampler) if twin is None else twin, walk)
    if cls is Assembled:
        return _assembled(source, Assembled.__new__(Assembled) if twin is None else twin, walk)
    if cls is Standing:
        return _standing(source, Standing.__new__(Standing) if twin is None else twin, walk)
    if cls is StandingTrack:
        return _standing_track(
            source, StandingTrack.__new__(StandingTrack) if twin is None else twin, walk
        )
    if cls is Follower:
        return _follower(source, Follower.__new__(Follower) if twin is None else twin, walk)
    if cls is FollowTrack:
        return _follow_track(
            source, FollowTrack.__new__(FollowTrack) if twin is None else twin, walk
        )
    if cls is Trail:
        return _trail(source, Trail.__new__(Trail) if twin is None else twin, walk)
    if cls is Axis:
        return _axis(source, Axis.__new__(Axis) if twin is None else twin, walk)
    if cls is Rig:
        return _animator(source, Rig.__new__(Rig) if twin is None else twin, walk)
    if cls is State:
        return _state(source, State.__new__(State) if twin is None else twin, walk)
    if cls is StateHandle:
        return _clip(source, StateHandle.__new__(StateHandle) if twin is None else twin, walk)
    if cls is AnimatedTrack:
        return _animated_track(
            source, AnimatedTrack.__new__(AnimatedTrack) if twin is None else twin, walk
        )
    if cls is Lead:
        return _lead(source, Lead.__new__(Lead) if twin is None else twin, walk)
    if cls is Layer:
        return _layer(source, Layer.__new__(Layer) if twin is None else twin, walk)
    if cls is Voice:
        return _voice(source, Voice.__new__(Voice) if twin is None else twin, walk)
    if cls is ArrayTween:
        return _array(source, ArrayTween.__new__(ArrayTween) if twin is None else twin, walk)
    if cls is ArrayTrack:
        return _array_track(source, ArrayTrack.__new__(ArrayTrack) if twin is None else twin, walk)
    raise TypeError(f"{cls.__name__} has no copier; run tools/copiers.py")


def _handle(source: Handle, twin: Handle, walk: Walk | None) -> Any:
    twin.id = source.id
    twin._age = source._age
    twin._made_by = source._made_by
    twin._life = source._life
    twin._reason = source._reason
    twin._error = source._error
    twin._keep = source._keep
    twin._settings = source._settings
    twin._timing = source._timing
    twin._clock = source._clock
    twin._watch = source._watch
    twin._phase = source._phase
    twin._leg = source._leg
    twin._time = source._time
    twin._since = source._since
    twin._since_residue = source._since_residue
    twin._base = source._base
    twin._rate = source._rate
    twin._backward = source._backward
    twin._born = source._born
    twin._alarm = source._alarm
    twin._fresh = source._fresh
    twin._advanced = source._advanced
    twin._announced = source._announced
    twin._replay = source._replay
    twin._waiting = source._waiting
    twin._holding = source._holding
    twin._contested = source._contested
    twin._slot = source._slot
    twin._target = source._target
    if walk is not None:
        walk.note(source._slot)
        walk.note(source._target)
    return twin


def _slot(source: Slot, twin: Slot, walk: Walk | None) -> Any:
    twin.index = source.index
    twin.start = source.start
    twin.end = source.end
    twin.skew = source.skew
    twin.full_start = source.full_start
    twin.parent = source.parent
    if walk is not None:
        walk.note(source.parent)
    return twin


def _timer(source: Timer, twin: Timer, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._fn = source._fn
    twin._fired_last = source._fired_last
    return twin


def _ended_task(source: Task, twin: Task, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._name = source._name
    twin._value = source._value
    return twin


def _until(source: Until, twin: Until, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._condition = source._condition
    return twin


def _drive(source: Drive, twin: Drive, walk: Walk | None) -> Any:
    _timer(source, twin, walk)
    twin._driven = source._driven
    if walk is not None:
        walk.note(source._driven)
    return twin


def _run(source: Run, twin: Run, walk: Walk | None) -> Any:
    twin._tweener = source._tweener
    twin._number = source._number
    return twin


def _tween(source: Tween, twin: Tween, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._ease = source._ease
    twin._track = source._track
    twin._keeper = source._keeper
    if walk is not None:
        walk.note(source._track)
        walk.note(source._keeper)
    return twin


def _value(source: ValueTween, twin: ValueTween, walk: Walk | None) -> Any:
    _tween(source, twin, walk)
    twin._on_value = source._on_value
    twin._cell = source._cell
    if walk is not None:
        walk.note(source._cell)
    return twin


def _cell(source: Any, twin: Any, walk: Walk | None) -> Any:
    twin.value = source.value
    return twin


def _claim(source: Claim, twin: Claim, walk: Walk | None) -> Any:
    twin.accessor = source.accessor
    twin.lost = source.lost
    twin.covers = source.covers
    twin.is_moving = source.is_moving
    twin.amount = source.amount
    return twin


def _track(source: Track, twin: Track, walk: Walk | None) -> Any:
    _claim(source, twin, walk)
    twin.role = source.role
    twin.start = source.start
    twin.end = source.end
    twin.home = source.home
    twin.shift = source.shift
    twin.given_up = source.given_up
    twin.position = source.position
    twin.weight = source.weight
    twin.captured = source.captured
    twin.returns = source.returns
    twin.ends_home = source.ends_home
    twin.shows_early = source.shows_early
    twin.is_tuned = source.is_tuned
    twin._stage = source._stage
    twin._is_parked = source._is_parked
    twin.handle = source.handle
    twin.next = source.next
    twin.cue = source.cue
    twin.recipe = source.recipe
    twin.shape = source.shape
    twin._fold = source._fold
    if walk is not None:
        walk.note(source.handle)
        walk.note(source.next)
        walk.note(source.cue)
        walk.note(source.recipe)
        walk.note(source.shape)
        walk.note(source._fold)
    return twin


def _recipe(source: Recipe, twin: Recipe, walk: Walk | None) -> Any:
    twin.start = source.start
    twin.end = source.end
    twin.mix = source.mix
    twin.adds = source.adds
    twin.accessor = source.accessor
    twin.start_adjustment = source.start_adjustment
    twin.end_adjustment = source.end_adjustment
    twin.ease = source.ease
    twin.bounds = source.bounds
    return twin


def _fold(source: Fold, twin: Fold, walk: Walk | None) -> Any:
    twin.amount = source.amount
    twin.moved = source.moved
    twin.before = source.before
    twin.after = source.after
    return twin


def _course(source: Course, twin: Course, walk: Walk | None) -> Any:
    twin.read_start = source.read_start
    twin.read_end = source.read_end
    twin.usual_duration = source.usual_duration
    twin.drift = source.drift
    twin.has_read = source.has_read
    twin.read_at = source.read_at
    twin.winding = source.winding
    twin.bend = source.bend
    if walk is not None:
        walk.note(source.bend)
    return twin


def _bend(source: Bend, twin: Bend, walk: Walk | None) -> Any:
    twin.first = source.first
    twin.last = source.last
    twin.first_leg = source.first_leg
    twin.last_leg = source.last_leg
    twin.holds = source.holds
    twin.since = source.since
    twin.value = source.value
    twin.slope = source.slope
    twin.before = source.before
    twin.after = source.after
    twin.arrival = source.arrival
    return twin


def _spring(source: Spring, twin: Spring, walk: Walk | None) -> Any:
    _tween(source, twin, walk)
    twin._is_primed = source._is_primed
    twin._oscillator = source._oscillator
    return twin


def _sprung(source: Sprung, twin: Sprung, walk: Walk | None) -> Any:
    _course(source, twin, walk)
    twin.oscillator = source.oscillator
    twin.given_velocity = source.given_velocity
    twin.kick = source.kick
    return twin


def _coast(source: FlingCourse, twin: FlingCourse, walk: Walk | None) -> Any:
    _sprung(source, twin, walk)
    twin.bounds = source.bounds
    twin.snap = source.snap
    twin.rest = source.rest
    twin.way = source.way
    twin.is_free = source.is_free
    twin.low = source.low
    twin.high = source.high
    return twin


def _wobble(source: Wobble, twin: Wobble, walk: Walk | None) -> Any:
    twin.frequency = source.frequency
    twin.swings = source.swings
    twin.decay = source.decay
    twin.given_seed = source.given_seed
    twin.seed = source.seed
    twin.swingers = copy_of(source.swingers)
    if walk is not None:
        walk.note_all(source.swingers)
    return twin


def _swinger(source: Swinger, twin: Swinger, walk: Walk | None) -> Any:
    twin.amplitude = source.amplitude
    twin.stream = source.stream
    twin.pace = source.pace
    twin.rounder = source.rounder
    twin.swings = source.swings
    twin.swing = source.swing
    twin.leg = source.leg
    twin.origin = source.origin
    twin.goal = source.goal
    return twin


def _keyed(source: Keyed, twin: Keyed, walk: Walk | None) -> Any:
    twin.keys = source.keys
    twin.forms = source.forms
    return twin


def _traveller(source: Traveller, twin: Traveller, walk: Walk | None) -> Any:
    twin.cursor = source.cursor
    twin.axis = source.axis
    twin.relative = source.relative
    twin.dx = source.dx
    twin.dy = source.dy
    twin.dz = source.dz
    return twin


def _facing(source: Facing, twin: Facing, walk: Walk | None) -> Any:
    twin.cursor = source.cursor
    twin.units = source.units
    twin.ahead = source.ahead
    twin.side = source.side
    twin.top = source.top
    return twin


def _timeline(source: Timeline, twin: Timeline, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._height = source._height
    twin._is_checked = source._is_checked
    twin._lost_a_step = source._lost_a_step
    twin._layout = source._layout
    twin._chains = source._chains
    twin._under_way = copy_of(source._under_way)
    twin._involved = copy_of(source._involved)
    if walk is not None:
        walk.note(source._layout)
        walk.note(source._chains)
        walk.note_all(source._under_way)
        walk.note_all(source._involved)
    return twin


def _layout(source: Layout, twin: Layout, walk: Walk | None) -> Any:
    twin.length = source.length
    twin.full_length = source.full_length
    twin.moving = source.moving
    twin.waiting = source.waiting
    twin.working = source.working
    twin._last_relative = source._last_relative
    twin._is_stale = source._is_stale
    twin._is_reduced = source._is_reduced
    twin._has_cuts = source._has_cuts
    twin._previous = source._previous
    twin.entries = copy_of(source.entries)
    twin.labels = copy_of(source.labels)
    twin._changed = copy_of(source._changed)
    if walk is not None:
        walk.note(source._previous)
        walk.note_all(source.entries)
        walk.note_all(source.labels)
        walk.note_all(source._changed)
    return twin


def _entry(source: Entry, twin: Entry, walk: Walk | None) -> Any:
    _slot(source, twin, walk)
    twin.anchor = source.anchor
    twin.label = source.label
    twin.offset = source.offset
    twin.full_end = source.full_end
    twin.cut = source.cut
    twin.moves = source.moves
    twin.waits = source.waits
    twin.works = source.works
    twin.step = source.step
    if walk is not None:
        walk.note(source.step)
    return twin


def _chains(source: Chains, twin: Chains, walk: Walk | None) -> Any:
    twin._root = source._root
    twin._all = copy_of(source._all)
    if walk is not None:
        walk.note(source._root)
        walk.note_all(source._all)
    return twin


def _chain(source: Chain, twin: Chain, walk: Walk | None) -> Any:
    _claim(source, twin, walk)
    twin._age = source._age
    twin._unfinished = source._unfinished
    twin._lent_lanes = source._lent_lanes
    twin._opened = source._opened
    twin._has_begun = source._has_begun
    twin._is_layer = source._is_layer
    twin._beneath = source._beneath
    twin._lost_setting = source._lost_setting
    twin._lost_covering = source._lost_covering
    twin._overwritten = source._overwritten
    twin._found_lanes = source._found_lanes
    twin._furthest = source._furthest
    twin.left = source.left
    twin._root = source._root
    twin._latest = source._latest
    twin._cues = copy_of(source._cues)
    twin._on_show = copy_of(source._on_show)
    twin._ended = copy_of(source._ended)
    twin._lent = copy_of(source._lent)
    twin._lenders = copy_of(source._lenders)
    twin._openers = copy_of(source._openers)
    twin._firsts = copy_of(source._firsts)
    twin._found = copy_of(source._found)
    if walk is not None:
        walk.note(source._root)
        walk.note(source._latest)
        walk.note_all(source._cues)
        walk.note_all(source._on_show)
        walk.note_all(source._ended)
        walk.note_all(source._lent)
        walk.note_all(source._lenders)
        walk.note_all(source._openers)
        walk.note_all(source._firsts)
        walk.note_all(source._found)
    return twin


def _cue(source: Cue, twin: Cue, walk: Walk | None) -> Any:
    twin.position = source.position
    twin.begun = source.begun
    twin.ended = source.ended
    twin.bias = source.bias
    twin.left_after = source.left_after
    twin.opened = source.opened
    twin.found = source.found
    twin.leads_home = source.leads_home
    twin.was_displaced = source.was_displaced
    twin.is_dead = source.is_dead
    twin.chain = source.chain
    twin.track = source.track
    twin.step = source.step
    if walk is not None:
        walk.note(source.chain)
        walk.note(source.track)
        walk.note(source.step)
    return twin


def _clip(source: ClipTween, twin: ClipTween, walk: Walk | None) -> Any:
    _tween(source, twin, walk)
    twin._reel = source._reel
    twin._leg_events = source._leg_events
    twin._passed = source._passed
    twin._crossed = copy_of(source._crossed)
    if walk is not None:
        walk.note_all(source._crossed)
    return twin


def _sampled(source: Sampled, twin: Sampled, walk: Walk | None) -> Any:
    twin.reel = source.reel
    twin.keys = source.keys
    twin.how = source.how
    twin.sampler = source.sampler
    twin.moment = source.moment
    if walk is not None:
        walk.note(source.sampler)
        walk.note(source.moment)
    return twin


def _moment(source: Moment, twin: Moment, walk: Walk | None) -> Any:
    twin.time = source.time
    twin.nudge = source.nudge
    twin.laps = source.laps
    return twin


def _sampler(source: Sampler, twin: Sampler, walk: Walk | None) -> Any:
    twin.accessor = source.accessor
    twin.keys = source.keys
    twin.forms = source.forms
    twin.blends = source.blends
    twin.steps = source.steps
    return twin


def _assembled(source: Assembled, twin: Assembled, walk: Walk | None) -> Any:
    _sampler(source, twin, walk)
    twin.parts = copy_of(source.parts)
    if walk is not None:
        walk.note_all(source.parts)
    return twin


def _standing(source: Standing, twin: Standing, walk: Walk | None) -> Any:
    _handle(source, twin, walk)
    twin._standing = copy_of(source._standing)
    if walk is not None:
        walk.note_all(source._standing)
    return twin


def _standing_track(source: StandingTrack, twin: StandingTrack, walk: Walk | None) -> Any:
    _track(source, twin, walk)
    twin.shown = source.shown
    return twin


def _follower(source: Follower, twin: Follower, walk: Walk | None) -> Any:
    _standing(source, twin, walk)
    twin._goal = source._goal
    twin._moved_to = source._moved_to
    twin._trail = source._trail
    twin._lone = source._lone
    if walk is not None:
        walk.note(source._trail)
        walk.note(source._lone)
    return twin


def _follow_track(source: FollowTrack, twin: FollowTrack, walk: Walk | None) -> Any:
    _standing_track(source, twin, walk)
    twin._is_straight = source._is_straight
    twin._left = source._left
    twin._reads_back = source._reads_back
    twin._open = source._open
    twin._unread = source._unread
    twin._axes = copy_of(source._axes)
    if walk is not None:
        walk.note_all(source._axes)
    return twin


def _trail(source: Trail, twin: Trail, walk: Walk | None) -> Any:
    twin.frequency = source.frequency
    twin.top_speed = source.top_speed
    twin.radius = source.radius
    twin.first = source.first
    if walk is not None:
        walk.note(source.first)
    return twin


def _axis(source: Axis, twin: Axis, walk: Walk | None) -> Any:
    twin.low = source.low
    twin.high = source.high
    twin.slack = source.slack
    twin.is_covered = source.is_covered
    twin.goal = source.goal
    twin.velocity = source.velocity
    twin.value = source.value
    twin.lead = source.lead
    twin.aim = source.aim
    twin.shown = source.shown
    twin.next = source.next
    if walk is not None:
        walk.note(source.next)
    return twin


def _animator(source: Rig, twin: Rig, walk: Walk | None) -> Any:
    _standing(source, twin, walk)
    twin._holder = source._holder
    twin._still_until = source._still_until
    twin._leads = copy_of(source._leads)
    twin._tracks = copy_of(source._tracks)
    twin._states = copy_of(source._states)
    twin._named = copy_of(source._named)
    if walk is not None:
        walk.note_all(source._leads)
        walk.note_all(source._tracks)
        walk.note_all(source._states)
        walk.note_all(source._named)
    return twin


def _state(source: State, twin: State, walk: Walk | None) -> Any:
    twin.name = source.name
    twin.order = source.order
    twin.reel = source.reel
    twin.settings = source.settings
    twin.timing = source.timing
    twin.steps = source.steps
    twin.samplers = copy_of(source.samplers)
    if walk is not None:
        walk.note_all(source.samplers)
    return twin


def _animated_track(source: AnimatedTrack, twin: AnimatedTrack, walk: Walk | None) -> Any:
    _standing_track(source, twin, walk)
    twin.index = source.index
    twin.blends = source.blends
    twin.voices = source.voices
    twin.unread = source.unread
    twin.is_fresh = source.is_fresh
    twin.is_left = source.is_left
    return twin


def _lead(source: Lead, twin: Lead, walk: Walk | None) -> Any:
    _slot(source, twin, walk)
    twin.weight = source.weight
    twin.additive = source.additive
    twin.is_blend = source.is_blend
    twin.fade = source.fade
    twin.ease = source.ease
    twin.layer = source.layer
    twin.handle = source.handle
    twin.playing = source.playing
    twin.then = source.then
    if walk is not None:
        walk.note(source.layer)
        walk.note(source.handle)
        walk.note(source.playing)
        walk.note(source.then)
    return twin


def _layer(source: Layer, twin: Layer, walk: Walk | None) -> Any:
    twin.number = source.number
    twin._fade_start = source._fade_start
    twin._fade_length = source._fade_length
    twin._ease = source._ease
    twin.lead = source.lead
    twin.voices = copy_of(source.voices)
    if walk is not None:
        walk.note(source.lead)
        walk.note_all(source.voices)
    return twin


def _voice(source: Voice, twin: Voice, walk: Walk | None) -> Any:
    _moment(source, twin, walk)
    twin.timing = source.timing
    twin.is_additive = source.is_additive
    twin.is_in_blend = source.is_in_blend
    twin.start = source.start
    twin.rate = source.rate
    twin.skew = source.skew
    twin.weight = source.weight
    twin.before = source.before
    twin.after = source.after
    twin.state = source.state
    if walk is not None:
        walk.note(source.state)
    return twin


def _array(source: ArrayTween, twin: ArrayTween, walk: Walk | None) -> Any:
    _tween(source, twin, walk)
    twin._may_be_collected = source._may_be_collected
    return twin


def _array_track(source: ArrayTrack, twin: ArrayTrack, walk: Walk | None) -> Any:
    _track(source, twin, walk)
    twin.rows = source.rows
    twin.given_start = source.given_start
    twin.given_end = source.given_end
    twin.limits = source.limits
    twin._applied_loss = source._applied_loss
    return twin


def has_same_fields(live: Any, twin: Any) -> bool:
    """But for those of its pose. False for a kind whose frames change more than that."""
    cls = type(live)
    if cls is Handle:
        return _same_handle(live, twin)
    if cls is Slot:
        return _same_slot(live, twin)
    if cls is Timer:
        return _same_timer(live, twin)
    if cls is Gap:
        return _same_timer(live, twin)
    if cls is Call:
        return _same_timer(live, twin)
    if cls is Cooldown:
        return _same_timer(live, twin)
    if cls is Tween:
        return _same_tween(live, twin)
    if cls is Claim:
        return _same_claim(live, twin)
    if cls is Track:
        return _same_track(live, twin)
    if cls is Recipe:
        return _same_recipe(live, twin)
    if cls is Fold:
        return _same_fold(live, twin)
    if cls is Shape:
        return True
    if cls is Course:
        return _same_course(live, twin)
    if cls is Bend:
        return _same_bend(live, twin)
    if cls is Spring:
        return _same_spring(live, twin)
    if cls is Sprung:
        return _same_sprung(live, twin)
    if cls is Fling:
        return _same_spring(live, twin)
    if cls is FlingCourse:
        return _same_coast(live, twin)
    if cls is Shake:
        return _same_tween(live, twin)
    if cls is Punch:
        return _same_tween(live, twin)
    if cls is Wobble:
        return _same_wobble(live, twin)
    if cls is Swinger:
        return _same_swinger(live, twin)
    if cls is Keyframes:
        return _same_tween(live, twin)
    if cls is Keyed:
        return _same_keyed(live, twin)
    if cls is Along:
        return _same_tween(live, twin)
    if cls is Traveller:
        return _same_traveller(live, twin)
    if cls is Facing:
        return _same_facing(live, twin)
    if cls is Timeline:
        return _same_timeline(live, twin)
    if cls is Layout:
        return _same_layout(live, twin)
    if cls is Entry:
        return _same_entry(live, twin)
    if cls is Chains:
        return _same_chains(live, twin)
    if cls is Chain:
        return _same_chain(live, twin)
    if cls is Cue:
        return _same_cue(live, twin)
    return False


def _same_handle(live: Handle, twin: Handle) -> bool:
    return (
        live.id is twin.id
        and live._age is twin._age
        and live._made_by is twin._made_by
        and live._life is twin._life
        and live._reason is twin._reason
        and live._error is twin._error
        and live._keep is twin._keep
        and live._settings is twin._settings
        and live._timing is twin._timing
        and live._clock is twin._clock
        and live._watch is twin._watch
        and live._phase is twin._phase
        and live._leg is twin._leg
        and live._since is twin._since
        and live._since_residue is twin._since_residue
        and live._base is twin._base
        and live._rate is twin._rate
        and live._backward is twin._backward
        and live._born is twin._born
        and live._alarm is twin._alarm
        and live._fresh is twin._fresh
        and live._advanced is twin._advanced
        and live._announced is twin._announced
        and live._replay is twin._replay
        and live._waiting is twin._waiting
        and live._holding is twin._holding
        and live._contested is twin._contested
        and live._slot is twin._slot
        and live._target is twin._target
    )


def _same_slot(live: Slot, twin: Slot) -> bool:
    return (
        live.index is twin.index
        and live.start is twin.start
        and live.end is twin.end
        and live.skew is twin.skew
        and live.full_start is twin.full_start
        and live.parent is twin.parent
    )


def _same_timer(live: Timer, twin: Timer) -> bool:
    return (
        _same_handle(live, twin) and live._fn is twin._fn and live._fired_last is twin._fired_last
    )


def _same_tween(live: Tween, twin: Tween) -> bool:
    return (
        _same_handle(live, twin)
        and live._ease is twin._ease
        and live._track is twin._track
        and live._keeper is twin._keeper
    )


def _same_claim(live: Claim, twin: Claim) -> bool:
    return (
        live.accessor is twin.accessor
        and live.lost is twin.lost
        and live.covers is twin.covers
        and live.is_moving is twin.is_moving
    )


def _same_track(live: Track, twin: Track) -> bool:
    return (
        _same_claim(live, twin)
        and live.role is twin.role
        and live.start is twin.start
        and live.end is twin.end
        and live.home is twin.home
        and live.shift is twin.shift
        and live.given_up is twin.given_up
        and live.captured is twin.captured
        and live.returns is twin.returns
        and live.ends_home is twin.ends_home
        and live.shows_early is twin.shows_early
        and live.is_tuned is twin.is_tuned
        and live._stage is twin._stage
        and live._is_parked is twin._is_parked
        and live.handle is twin.handle
        and live.next is twin.next
        and live.cue is twin.cue
        and live.recipe is twin.recipe
        and live.shape is twin.shape
        and live._fold is twin._fold
    )


def _same_recipe(live: Recipe, twin: Recipe) -> bool:
    return (
        live.start is twin.start
        and live.end is twin.end
        and live.mix is twin.mix
        and live.adds is twin.adds
        and live.accessor is twin.accessor
        and live.start_adjustment is twin.start_adjustment
        and live.end_adjustment is twin.end_adjustment
        and live.ease is twin.ease
        and live.bounds is twin.bounds
    )


def _same_fold(live: Fold, twin: Fold) -> bool:
    return (
        live.amount is twin.amount
        and live.moved is twin.moved
        and live.before is twin.before
        and live.after is twin.after
    )


def _same_course(live: Course, twin: Course) -> bool:
    return (
        live.read_start is twin.read_start
        and live.read_end is twin.read_end
        and live.usual_duration is twin.usual_duration
        and live.drift is twin.drift
        and live.has_read is twin.has_read
        and live.read_at is twin.read_at
        and live.winding is twin.winding
        and live.bend is twin.bend
    )


def _same_bend(live: Bend, twin: Bend) -> bool:
    return (
        live.first is twin.first
        and live.last is twin.last
        and live.first_leg is twin.first_leg
        and live.last_leg is twin.last_leg
        and live.holds is twin.holds
        and live.since is twin.since
        and live.value is twin.value
        and live.slope is twin.slope
        and live.before is twin.before
        and live.after is twin.after
        and live.arrival is twin.arrival
    )


def _same_spring(live: Spring, twin: Spring) -> bool:
    return (
        _same_tween(live, twin)
        and live._is_primed is twin._is_primed
        and live._oscillator is twin._oscillator
    )


def _same_sprung(live: Sprung, twin: Sprung) -> bool:
    return (
        _same_course(live, twin)
        and live.oscillator is twin.oscillator
        and live.given_velocity is twin.given_velocity
        and live.kick is twin.kick
    )


def _same_coast(live: FlingCourse, twin: FlingCourse) -> bool:
    return (
        _same_sprung(live, twin)
        and live.bounds is twin.bounds
        and live.snap is twin.snap
        and live.rest is twin.rest
        and live.way is twin.way
        and live.is_free is twin.is_free
        and live.low is twin.low
        and live.high is twin.high
    )


def _same_wobble(live: Wobble, twin: Wobble) -> bool:
    return (
        live.frequency is twin.frequency
        and live.swings is twin.swings
        and live.decay is twin.decay
        and live.given_seed is twin.given_seed
        and live.seed is twin.seed
        and has_same_items(live.swingers, twin.swingers)
    )


def _same_swinger(live: Swinger, twin: Swinger) -> bool:
    return (
        live.amplitude is twin.amplitude
        and live.stream is twin.stream
        and live.pace is twin.pace
        and live.rounder is twin.rounder
    )


def _same_keyed(live: Keyed, twin: Keyed) -> bool:
    return live.keys is twin.keys and live.forms is twin.forms


def _same_traveller(live: Traveller, twin: Traveller) -> bool:
    return (
        live.cursor is twin.cursor
        and live.axis is twin.axis
        and live.relative is twin.relative
        and live.dx is twin.dx
        and live.dy is twin.dy
        and live.dz is twin.dz
    )


def _same_facing(live: Facing, twin: Facing) -> bool:
    return (
        live.cursor is twin.cursor
        and live.units is twin.units
        and live.ahead is twin.ahead
        and live.side is twin.side
        and live.top is twin.top
    )


def _same_timeline(live: Timeline, twin: Timeline) -> bool:
    return (
        _same_handle(live, twin)
        and live._height is twin._height
        and live._is_checked is twin._is_checked
        and live._lost_a_step is twin._lost_a_step
        and live._layout is twin._layout
        and live._chains is twin._chains
        and has_same_items(live._under_way, twin._under_way)
        and has_same_items(live._involved, twin._involved)
    )


def _same_layout(live: Layout, twin: Layout) -> bool:
    return (
        live.length is twin.length
        and live.full_length is twin.full_length
        and live.moving is twin.moving
        and live.waiting is twin.waiting
        and live.working is twin.working
        and live._last_relative is twin._last_relative
        and live._is_stale is twin._is_stale
        and live._is_reduced is twin._is_reduced
        and live._has_cuts is twin._has_cuts
        and live._previous is twin._previous
        and has_same_items(live.entries, twin.entries)
        and has_same_items(live.labels, twin.labels)
        and has_same_items(live._changed, twin._changed)
    )


def _same_entry(live: Entry, twin: Entry) -> bool:
    return (
        _same_slot(live, twin)
        and live.anchor is twin.anchor
        and live.label is twin.label
        and live.offset is twin.offset
        and live.full_end is twin.full_end
        and live.cut is twin.cut
        and live.moves is twin.moves
        and live.waits is twin.waits
        and live.works is twin.works
        and live.step is twin.step
    )


def _same_chains(live: Chains, twin: Chains) -> bool:
    return live._root is twin._root and has_same_items(live._all, twin._all)


def _same_chain(live: Chain, twin: Chain) -> bool:
    return (
        _same_claim(live, twin)
        and live._age is twin._age
        and live._unfinished is twin._unfinished
        and live._lent_lanes is twin._lent_lanes
        and live._opened is twin._opened
        and live._has_begun is twin._has_begun
        and live._is_layer is twin._is_layer
        and live._beneath is twin._beneath
        and live._lost_setting is twin._lost_setting
        and live._lost_covering is twin._lost_covering
        and live._overwritten is twin._overwritten
        and live._found_lanes is twin._found_lanes
        and live._furthest is twin._furthest
        and live.left is twin.left
        and live._root is twin._root
        and live._latest is twin._latest
        and has_same_items(live._cues, twin._cues)
        and has_same_items(live._on_show, twin._on_show)
        and has_same_items(live._ended, twin._ended)
        and has_same_items(live._lent, twin._lent)
        and has_same_items(live._lenders, twin._lenders)
        and has_same_items(live._openers, twin._openers)
        and has_same_items(live._firsts, twin._firsts)
        and has_same_items(live._found, twin._found)
    )


def _same_cue(live: Cue, twin: Cue) -> bool:
    return (
        live.position is twin.position
        and live.begun is twin.begun
        and live.ended is twin.ended
        and live.bias is twin.bias
        and live.left_after is twin.left_after
        and live.opened is twin.opened
        and live.found is twin.found
        and live.leads_home is twin.leads_home
        and live.was_displaced is twin.was_displaced
        and live.is_dead is twin.is_dead
        and live.chain is twin.chain
        and live.track is twin.track
        and live.step is twin.step
    )
