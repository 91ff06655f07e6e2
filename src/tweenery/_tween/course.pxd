# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.timing cimport Timing
from tweenery._tween.recipe cimport Recipe
from tweenery._tween.track cimport Shape, Track
from tweenery.ease._curve cimport Curve
from tweenery.mix._base cimport whole_form
from tweenery.mix._spaces cimport Angles, Space, combined

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Bend
cdef class Course(Shape)

@cython.final
cdef class Bend:
    cdef public bit holds
    cdef public object first
    cdef public object last
    cdef public long long first_leg
    cdef public long long last_leg
    cdef public double since
    cdef public list value
    cdef public list slope
    cdef public list before
    cdef public list after
    cdef public double arrival
    cdef void _init_bend(self, object first, object last, list lanes) except *
    @cython.locals(behind=bint, span=double, far=list, part=double, arrival=double, lanes=list, index=cython.longlong, pull=double, carry=double, near=double, lane=double)
    cdef list lanes_at(self, double position, double duration, bint slopes)

cdef class Course(Shape):
    cdef public bit has_read
    cdef public object read_start
    cdef public object read_end
    cdef public double usual_duration
    cdef public Bend bend
    cdef public list drift
    cdef public double read_at
    cdef public list winding
    cpdef void reset(self) except *
    cpdef bint has_goal(self) except -1
    cpdef Shape double(self)
    @cython.locals(bend=Bend)
    cpdef Bend bend_of(self, Track track)
    @cython.locals(bend=Bend)
    cpdef object sample(self, Track track, double position, double weight)
    cpdef object ahead(self, Track track, Bend bend, double position, double weight)
    cpdef list exact_slopes(self, Track track, double position)
    cpdef object wound(self, Track track, object form, double weight)
    @cython.locals(passed=double, handle=Handle, space=Space, jump=list)
    cpdef void refresh(self, Track track, object target, double position, double weight) except *
    @cython.locals(recipe=Recipe)
    cpdef void take_readings(self, Track track, object target) except *
    @cython.locals(bend=Bend, space=Space, last=double)
    cpdef void follow(self, Track track, object start, object end) except *
    @cython.locals(space=Space, way=list, turns=list)
    cpdef void wind(self, Track track, object start, object end, object new_start) except *
    @cython.locals(bend=Bend, duration=double, value=list)
    cpdef void swerve(self, Track track, double position, double arrival) except *
    @cython.locals(bend=Bend)
    cpdef void set_out(self, Track track, double position, object form, list slopes, double arrival) except *
    @cython.final
    cdef void _tie(self, Handle handle, Bend bend, double position) except *
    @cython.locals(bend=Bend, space=Space, laps=cython.longlong, way=list)
    cpdef void aim(self, Track track, double weight) except *
    @cython.locals(bend=Bend, lane=double)
    cpdef void straighten(self) except *

cdef long long GAP
cdef long long LEG
cdef long long RUNNING
cdef long long YOYO
cdef long long SETS
cdef double _STEP
cdef double _FRAME

@cython.locals(bend=Bend)
cdef Bend _new_bend(object first, object last, list lanes)
cpdef Course course_of(Track track)
@cython.locals(laps=cython.longlong)
cpdef object goal_of(Track track)
@cython.locals(laps=cython.longlong)
cpdef object start_of(Track track)
@cython.locals(accessor=Accessor, space=Space)
cdef object _under(Track track, Bend bend, double weight)
@cython.locals(part=double, accessor=Accessor, duration=double, move=list)
cdef object _bent(Track track, Bend bend, double position, double weight)
@cython.locals(pace=double)
cpdef double pace_of(Handle handle) except? -1
@cython.locals(root=Handle)
cpdef double root_pace_of(Handle handle) except? -1
@cython.locals(timing=Timing, weight=double)
cpdef double eased_at(Handle handle, Curve ease, double position) except? -1
cpdef double weight_at(Track track, Curve ease, double position) except? -1
cdef object _form_at(Track track, Curve ease, double position)
@cython.locals(handle=Handle, rates=list, position=double, slopes=list, index=cython.longlong)
cpdef list rates_of(Track track, Curve ease, double pace)
@cython.locals(course=Course, slopes=list)
cpdef list slopes_of(Track track, Curve ease, double position, bint onward)
@cython.locals(step=double, slopes=list, near=list, far=list, index=cython.longlong, space=Space, duration=double, first=double, second=double, mean=double)
cdef list _sampled_slopes(Track track, Curve ease, double position, bint onward)
@cython.locals(begin=double, move=list, space=Space, length=double)
cdef list _mean_slopes(Track track, Curve ease, double position, double span)
