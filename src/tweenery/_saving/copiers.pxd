# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._clips.layers cimport Layer, Voice
from tweenery._clips.playing cimport ClipTrack, ClipTween, Sampled
from tweenery._clips.rig cimport Lead, Rig, StateHandle
from tweenery._clips.sampler cimport Moment, Sampler
from tweenery._clips.states cimport AnimatedTrack, Assembled, State
from tweenery._flow.drives cimport Drive, Driven, Punctual, Refused
from tweenery._flow.layout cimport Entry, Layout
from tweenery._flow.tasks cimport Task
from tweenery._flow.timeline cimport Timeline
from tweenery._flow.timers cimport Call, Cooldown, Gap, Timer
from tweenery._kernel.handle cimport Handle, Slot
from tweenery._mixing.claim cimport Claim
from tweenery._mixing.mixer cimport Fold
from tweenery._motion.along cimport Along, Facing, Traveller
from tweenery._motion.arrays.tween cimport ArrayTrack, ArrayTween
from tweenery._motion.follow cimport FollowTrack, Follower
from tweenery._motion.inertia cimport Fling, FlingCourse
from tweenery._motion.keyframes cimport Keyed, Keyframes
from tweenery._motion.spring cimport Spring, Sprung
from tweenery._motion.trail cimport Axis, Trail
from tweenery._motion.wobble cimport Punch, Shake, Swinger, Wobble
from tweenery._saving.kinds cimport copy_of, has_same_items
from tweenery._saving.parts cimport Walk
from tweenery._tween.chain cimport Chain, Chains, Cue
from tweenery._tween.course cimport Bend, Course
from tweenery._tween.recipe cimport Recipe
from tweenery._tween.standing cimport Standing, StandingTrack
from tweenery._tween.track cimport Shape, Track
from tweenery._tween.tween cimport Tween, ValueTween
from tweenery.stats._tweener cimport Run

cdef object Cell

cpdef object copy_fields(object source, object twin, Walk walk)
cdef object _handle(Handle source, Handle twin, Walk walk)
cdef object _slot(Slot source, Slot twin, Walk walk)
cdef object _timer(Timer source, Timer twin, Walk walk)
cdef object _ended_task(Task source, Task twin, Walk walk)
cdef object _until(object source, object twin, Walk walk)
cdef object _drive(Drive source, Drive twin, Walk walk)
cdef object _run(Run source, Run twin, Walk walk)
cdef object _tween(Tween source, Tween twin, Walk walk)
cdef object _value(ValueTween source, ValueTween twin, Walk walk)
cdef object _cell(object source, object twin, Walk walk)
cdef object _claim(Claim source, Claim twin, Walk walk)
cdef object _track(Track source, Track twin, Walk walk)
cdef object _recipe(Recipe source, Recipe twin, Walk walk)
cdef object _fold(Fold source, Fold twin, Walk walk)
cdef object _course(Course source, Course twin, Walk walk)
cdef object _bend(Bend source, Bend twin, Walk walk)
cdef object _spring(Spring source, Spring twin, Walk walk)
cdef object _sprung(Sprung source, Sprung twin, Walk walk)
cdef object _coast(FlingCourse source, FlingCourse twin, Walk walk)
cdef object _wobble(Wobble source, Wobble twin, Walk walk)
cdef object _swinger(Swinger source, Swinger twin, Walk walk)
cdef object _keyed(Keyed source, Keyed twin, Walk walk)
cdef object _traveller(Traveller source, Traveller twin, Walk walk)
cdef object _facing(Facing source, Facing twin, Walk walk)
cdef object _timeline(Timeline source, Timeline twin, Walk walk)
cdef object _layout(Layout source, Layout twin, Walk walk)
cdef object _entry(Entry source, Entry twin, Walk walk)
cdef object _chains(Chains source, Chains twin, Walk walk)
cdef object _chain(Chain source, Chain twin, Walk walk)
cdef object _cue(Cue source, Cue twin, Walk walk)
cdef object _clip(ClipTween source, ClipTween twin, Walk walk)
cdef object _sampled(Sampled source, Sampled twin, Walk walk)
cdef object _moment(Moment source, Moment twin, Walk walk)
cdef object _sampler(Sampler source, Sampler twin, Walk walk)
cdef object _assembled(Assembled source, Assembled twin, Walk walk)
cdef object _standing(Standing source, Standing twin, Walk walk)
cdef object _standing_track(StandingTrack source, StandingTrack twin, Walk walk)
cdef object _follower(Follower source, Follower twin, Walk walk)
cdef object _follow_track(FollowTrack source, FollowTrack twin, Walk walk)
cdef object _trail(Trail source, Trail twin, Walk walk)
cdef object _axis(Axis source, Axis twin, Walk walk)
cdef object _animator(Rig source, Rig twin, Walk walk)
cdef object _state(State source, State twin, Walk walk)
cdef object _animated_track(AnimatedTrack source, AnimatedTrack twin, Walk walk)
cdef object _lead(Lead source, Lead twin, Walk walk)
cdef object _layer(Layer source, Layer twin, Walk walk)
cdef object _voice(Voice source, Voice twin, Walk walk)
cdef object _array(ArrayTween source, ArrayTween twin, Walk walk)
cdef object _array_track(ArrayTrack source, ArrayTrack twin, Walk walk)
cpdef bint has_same_fields(object live, object twin) except -1
cdef bint _same_handle(Handle live, Handle twin) except -1
cdef bint _same_slot(Slot live, Slot twin) except -1
cdef bint _same_timer(Timer live, Timer twin) except -1
cdef bint _same_tween(Tween live, Tween twin) except -1
cdef bint _same_claim(Claim live, Claim twin) except -1
cdef bint _same_track(Track live, Track twin) except -1
cdef bint _same_recipe(Recipe live, Recipe twin) except -1
cdef bint _same_fold(Fold live, Fold twin) except -1
cdef bint _same_course(Course live, Course twin) except -1
cdef bint _same_bend(Bend live, Bend twin) except -1
cdef bint _same_spring(Spring live, Spring twin) except -1
cdef bint _same_sprung(Sprung live, Sprung twin) except -1
cdef bint _same_coast(FlingCourse live, FlingCourse twin) except -1
cdef bint _same_wobble(Wobble live, Wobble twin) except -1
cdef bint _same_swinger(Swinger live, Swinger twin) except -1
cdef bint _same_keyed(Keyed live, Keyed twin) except -1
cdef bint _same_traveller(Traveller live, Traveller twin) except -1
cdef bint _same_facing(Facing live, Facing twin) except -1
cdef bint _same_timeline(Timeline live, Timeline twin) except -1
cdef bint _same_layout(Layout live, Layout twin) except -1
cdef bint _same_entry(Entry live, Entry twin) except -1
cdef bint _same_chains(Chains live, Chains twin) except -1
cdef bint _same_chain(Chain live, Chain twin) except -1
cdef bint _same_cue(Cue live, Cue twin) except -1
