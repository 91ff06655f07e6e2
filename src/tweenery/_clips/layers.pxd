# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._clips.reel cimport Reel
from tweenery._clips.sampler cimport Moment, Sampler
from tweenery._clips.states cimport AnimatedTrack, State
from tweenery._kernel.timing cimport Timing, earliest
from tweenery.ease._curve cimport Curve
from tweenery.mix._spaces cimport Space

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Voice(Moment)
cdef class Layer

cdef class Voice(Moment):
    cdef public double weight
    cdef public bit is_additive
    cdef public bit is_in_blend
    cdef public State state
    cdef public Timing timing
    cdef public double start
    cdef public double rate
    cdef public double skew
    cdef public double before
    cdef public double after
    @cython.final
    cdef void _init_voice(self, State state, Timing timing, double now, bint is_additive) except *
    @cython.final
    cdef double time_at(self, double now) except? -1
    @cython.final
    cdef void set_pace(self, double now, double time, double rate) except *
    @cython.final
    cdef bint is_still(self, double now) except -1
    @cython.final
    @cython.locals(timing=Timing, is_plain=bint, is_under_way=bint)
    cdef bint loops_plainly(self, double now) except -1
    @cython.final
    @cython.locals(time=double, leg=cython.longlong, elapsed=double, has_ended=bint, steps=list, still=double, timing=Timing, reel=Reel)
    cdef double locate(self, double now, bint is_reduced) except? -1

@cython.final
cdef class Layer:
    cdef public Curve _ease
    cdef public long long number
    cdef public list voices
    cdef public Voice lead
    cdef public double _fade_start
    cdef public double _fade_length
    cdef void _init_layer(self, long long number) except *
    @cython.locals(voice=Voice, has_shown=bint)
    cdef void begin_fade(self, double now, double length, Curve ease) except *
    @cython.locals(voice=Voice)
    cdef void halt(self, double now) except *
    cdef void backdate_fade(self, double seconds) except *
    @cython.locals(left=double)
    cdef void move_fade_end(self, double now, double end) except *
    cdef bint is_fading(self) except -1
    cdef double fade_end(self) except? -1
    @cython.locals(share=double, voice=Voice)
    cdef void weigh(self, double now) except *
    @cython.locals(place=cython.longlong, earlier=Voice)
    cdef void add_voice(self, Voice voice) except *
    @cython.locals(lead=Voice)
    cdef Voice sole_voice(self)
    @cython.locals(found=Voice, voice=Voice)
    cdef Voice voice_of(self, State state, bint is_additive)
    @cython.locals(kept=list, dropped=list, last=Voice, voice=Voice, is_outgoing=bint)
    cdef list drop_silent(self, double now)
    @cython.locals(accessor=Accessor, voice=Voice, total=double, has_additive=bint, sampler=Sampler, before=double)
    cdef object over(self, AnimatedTrack track, object below)
    @cython.locals(lead=Voice, sampler=Sampler)
    cdef object _led(self, AnimatedTrack track, object below)
    @cython.locals(space=Space, voice=Voice, sampler=Sampler, move=list, weight=double)
    cdef object _with_additive(self, AnimatedTrack track, object form)

cdef double ROUNDING
cdef long long RESTART
cdef double INFINITY
cdef double _INAUDIBLE

@cython.locals(is_alike=bint)
cdef bint _are_twins(Voice voice, Voice other, double now) except -1
@cython.locals(voice=Voice)
cpdef Voice new_voice(State state, Timing timing, double now, bint is_additive)
