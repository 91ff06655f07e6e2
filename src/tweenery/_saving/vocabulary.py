"""The state of each kind of handle, and of its parts.

The names of kinds and of fields are the saved format. A change to them needs a new version
in `format.py`, and a step that brings tables of the older one up to it.
"""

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
from tweenery._motion.follow import Follower, FollowTrack
from tweenery._motion.inertia import Fling, FlingCourse
from tweenery._motion.keyframes import Keyed, Keyframes
from tweenery._motion.landing import Landing
from tweenery._motion.spring import Spring, Sprung
from tweenery._motion.trail import Axis, Trail
from tweenery._motion.wobble import Punch, Shake, Swinger, Wobble
from tweenery._saving.accessors import mend_property
from tweenery._saving.kinds import Kind
from tweenery._tween.calls import Cell
from tweenery._tween.chain import Chain, Chains, Cue
from tweenery._tween.course import Bend, Course
from tweenery._tween.recipe import Recipe
from tweenery._tween.roles import NOTHING
from tweenery._tween.standing import Standing, StandingTrack
from tweenery._tween.track import Shape, Track
from tweenery._tween.tween import Tween, ValueTween
from tweenery.stats._tweener import Run

INFINITY = float("inf")
NEVER = float("nan")

# Handles.

Kind(
    "handle",
    Handle,
    values="""
        id _age _made_by _life _reason _error _keep _settings _timing _clock _watch
        _phase _leg _time _since _since_residue _base _rate _backward _born _alarm
        _fresh _advanced _announced _replay _waiting _holding _contested
    """,
    parts="_slot _target",
    caches={
        "_calm_until": NEVER,
        "_index": -1,
        "_seat": -1,
        "_endings": 0,
        "_pace": 0.0,
        **dict.fromkeys(["_is_plain", "_filed", "_travelling", "_in_update_event"], False),
    },
)
Kind("slot", Slot, values="index start end skew full_start", parts="parent")
Kind("timer", Timer, values="_fn _fired_last")
Kind("gap", Gap)
Kind("call", Call)
Kind("cooldown", Cooldown)
Kind(
    "ended task",
    Task,
    values="_name _value",
    caches={
        **dict.fromkeys(["_coroutine", "_context", "_thrown", "_awaited", "_awaiting"]),
        **dict.fromkeys(["_made", "_played"]),
        **dict.fromkeys(["_running", "_is_held", "_is_urgent", "_inherited"], False),
        "_late": 0.0,
        "_started": [],
    },
)
Kind("until", Until, values="_condition")

# The handles of actors. The rest of an actor is in `members.py`.


def _wake_usher(timer: Punctual) -> None:
    if not timer._is_dead():
        timer._call_usher()


Kind("countdown", Punctual, caches={"_is_late": False, "_usher": None}, mend=_wake_usher)
Kind("drive", Drive, parts="_driven", caches={"_is_mortal": True})
Kind("undriven", Driven)
Kind("run", Run, values="_tweener _number")
Kind("refused", Refused)

# Tweens.


def _tune(track: Any) -> None:
    mend_property(track)
    if track.is_tuned:
        track.tune(track.recipe.ease, track.recipe.bounds)
    if isinstance(track.shape, FlingCourse) and track.shape.low:
        track.shape.landing = Landing(track.accessor, track.shape.bounds, track.shape.snap)


Kind("tween", Tween, values="_ease", parts="_track _keeper", caches={"_origin": 0.0, "_span": 0.0})
Kind("value", ValueTween, values="_on_value", parts="_cell", caches={"_is_passing": False})
Kind("cell", Cell, values="value")
Kind(
    "claim",
    Claim,
    values="accessor lost covers is_moving amount",
    caches={"channel": None, "key": None, "aliases": None, "has_sharers": False},
)
Kind(
    "track",
    Track,
    values="""
        role start end home shift given_up position weight captured returns ends_home
        shows_early is_tuned _stage _is_parked
    """,
    parts="handle next cue recipe shape _fold",
    caches={
        **dict.fromkeys(["is_line", "_is_direct", "_in_taking"], False),
        **dict.fromkeys(["attribute", "_written"]),
        **dict.fromkeys(["low", "span"], 0.0),
    },
    mend=_tune,
)
Kind(
    "recipe",
    Recipe,
    values="start end mix adds accessor start_adjustment end_adjustment ease bounds",
    caches={"limits": None},
)
Kind("fold", Fold, values="amount moved before after")
Kind("line", Shape)
Kind(
    "course",
    Course,
    values="read_start read_end usual_duration drift has_read read_at winding",
    parts="bend",
)
Kind(
    "bend",
    Bend,
    values="first last first_leg last_leg holds since value slope before after arrival",
)

# Other kinds of motion.

Kind("spring", Spring, values="_is_primed _oscillator")
Kind("sprung", Sprung, values="oscillator given_velocity kick")
Kind("inertia", Fling)
Kind("coast", FlingCourse, values="bounds snap rest way is_free low high", caches={"landing": None})
Kind("shake", Shake)
Kind("punch", Punch)
Kind("wobble", Wobble, values="frequency swings decay given_seed seed", lists="swingers")
Kind("swinger", Swinger, values="amplitude stream pace rounder swings swing leg origin goal")
Kind("keyframes", Keyframes)
Kind(
    "keyed",
    Keyed,
    values="keys forms",
    caches={"_curve": None, "_index": 0, "_begin": 0.0, "_finish": 0.0},
)
Kind("along", Along)
Kind("traveller", Traveller, values="cursor axis relative dx dy dz")
Kind("facing", Facing, values="cursor units ahead side top", caches={"banks": None})

# Containers.

Kind(
    "timeline",
    Timeline,
    values="_height _is_checked _lost_a_step",
    parts="_layout _chains",
    lists="_under_way _involved",
    caches={"_leaves": [], "_lone_leaf": None, "_crossing": None, "_is_resetting": False},
)
Kind(
    "layout",
    Layout,
    values="""
        length full_length moving waiting working
        _last_relative _is_stale _is_reduced _has_cuts
    """,
    parts="_previous",
    lists="entries labels _changed",
    caches={"_heap": None, "_forward": True},
)
Kind(
    "entry",
    Entry,
    values="anchor label offset full_end cut moves waits works",
    parts="step",
    caches={"stop": 0.0, "item": None},
)
Kind(
    "chains",
    Chains,
    parts="_root",
    lists="_all",
    caches={"_by_address": {}, "_joined": {}, "_on_page": None},
)
Kind(
    "chain",
    Chain,
    values="""
        _age _unfinished _lent_lanes _opened _has_begun _is_layer _beneath
        _lost_setting _lost_covering _overwritten _found_lanes _furthest left
    """,
    parts="_root _latest",
    lists="_cues _on_show _ended _lent _lenders _openers _firsts _found",
    caches={"_joined": None, "_target_key": None},
)
Kind(
    "cue",
    Cue,
    values="position begun ended bias left_after opened found leads_home was_displaced is_dead",
    parts="chain track step",
)

# Clips and standing motion.

Kind("clip", ClipTween, values="_reel _leg_events _passed", lists="_crossed")
Kind("clip track", ClipTrack, caches={"_shown": NOTHING})
Kind("sampled", Sampled, values="reel keys how", parts="sampler moment")
Kind("moment", Moment, values="time nudge laps")
Kind("sampler", Sampler, values="accessor keys forms blends steps", is_fixed=True)
Kind("assembled", Assembled, lists="parts")
Kind("standing", Standing, lists="_standing")
Kind("standing track", StandingTrack, values="shown")
Kind(
    "follower",
    Follower,
    values="_goal _moved_to",
    parts="_trail _lone",
    caches={"_own_goal": None},
)
Kind(
    "follow track",
    FollowTrack,
    values="_is_straight _left _reads_back _open _unread",
    lists="_axes",
)
Kind("trail", Trail, values="frequency top_speed radius", parts="first")
Kind(
    "axis",
    Axis,
    values="low high slack is_covered goal velocity value lead aim shown",
    parts="next",
)
Kind(
    "animator",
    Rig,
    values="_holder _still_until",
    lists="_leads _tracks _states _named",
    caches={
        **dict.fromkeys(["_flip_track", "_flip_keys", "_flip_forms"]),
        **dict.fromkeys(["_flip_period", "_flip_start", "_flip_rate"], 0.0),
    },
)
Kind(
    "state", State, values="name order reel settings timing steps", lists="samplers", is_fixed=True
)
Kind("state handle", StateHandle)
Kind(
    "animated track",
    AnimatedTrack,
    values="index blends voices unread is_fresh is_left",
    caches={"_written_lanes": None},
)
Kind("lead", Lead, values="weight additive is_blend fade ease", parts="layer handle playing then")
Kind("layer", Layer, values="number _fade_start _fade_length _ease", parts="lead", lists="voices")
Kind(
    "voice",
    Voice,
    values="timing is_additive is_in_blend start rate skew weight before after",
    parts="state",
)
