# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._kernel.handle cimport Handle
from tweenery._mixing.claim cimport Claim
from tweenery._saving.copiers cimport copy_fields, has_same_fields
from tweenery._saving.parts cimport Part, new_part
from tweenery._saving.records cimport Record, Surveyor, copy_for, held_by, new_record
from tweenery._tween.track cimport Track
from tweenery._tween.tween cimport Tween, ValueTween

@cython.final
cdef class Records:
    cdef dict _by_root
    cdef list _additions
    cdef dict _reloaded
    @cython.locals(changed=dict, root=Handle, record=Record, pose=list)
    cpdef void take(self, list roots, Records earlier, Surveyor surveyor) except *
    @cython.locals(changed=dict, contested=list, record=Record, count=cython.longlong)
    cdef dict _changed(self)
    cdef bint _are_unchanged(self, tuple rivals, dict changed) except -1
    cpdef void add(self, Record record, object addition) except *
    @cython.locals(record=Record)
    cpdef Record steady_record(self, Handle root)
    @cython.locals(found=list, index=cython.longlong, record=Record)
    cpdef list all(self)
    @cython.locals(found=list, root=Handle)
    cpdef list missing(self, list roots)
    @cython.locals(changed=dict, index=cython.longlong, record=Record)
    cpdef list outdated(self)
    @cython.locals(index=cython.longlong, record=Record, reloaded=dict, root=Handle, tween=Tween)
    cpdef void wind_back(self, bint are_as_recorded) except *

cdef long long AFTER
cdef long long BEFORE
cdef long long PAUSED
cdef double NEVER
cdef long long _MOST_RIVALS
cdef long long _MOST_ROUNDS

@cython.locals(root=Handle, filed=cython.longlong, part=Part, handle=Handle, claim=Claim)
cdef bint _has_only_moved(Record record) except -1
@cython.locals(company=list, order=cython.longlong)
cdef bint _is_filed_as_it_was(Claim claim, Record record, long long index) except -1
@cython.locals(company=list, rivals=list, claim=Claim, pose=list)
cdef list _first_pose_of(Record record)
cdef bint _keeps_its_type(Record record) except -1
@cython.locals(pose=list, part=Part, claim=Claim, track=Track, handle=Handle, moved=Track)
cdef list _pose_of(Record record)
@cython.locals(handle=Handle, track=Track)
cdef long long _take_pose(object holder, list pose, long long index) except *
@cython.locals(index=cython.longlong, part=Part, claim=Claim)
cdef void _return_to_pose(Record record, list pose) except *
@cython.locals(record=Record, index=cython.longlong, last=Part, part=Part, copy=Part, claims=list, held=list)
cdef Record _in_pose(Record shared, object pose)
cdef void _show(Record record) except *
cdef void _put(Track track, object value) except *
@cython.locals(record=Record, track=Track, tween=ValueTween)
cpdef void pass_values_on(list records) except *
