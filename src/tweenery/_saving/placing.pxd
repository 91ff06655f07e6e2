# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._flow.drives cimport Punctual
from tweenery._kernel.handle cimport Handle
from tweenery._kernel.runtime cimport Runtime
from tweenery._mixing.claim cimport Claim
from tweenery._saving.copiers cimport copy_fields
from tweenery._saving.parts cimport Part
from tweenery._saving.records cimport Record, Surveyor, kept_property, releases
from tweenery._tween.chain cimport Chains
from tweenery._tween.track cimport Track

cdef long long DEAD
cdef object FAILED
cdef object KILLED
cdef object _by_order

@cython.locals(root=Handle, runtime=Runtime, part=Part, handle=Handle, claim=Claim)
cpdef void take_out(Record record) except *
@cython.locals(waiting=list, handle=Handle, track=Track)
cpdef list bury(list handles, list tracks, object error)
@cython.locals(waiting=list, root=Handle, record=Record)
cpdef list end_silently(list roots, Surveyor surveyor)
@cython.locals(recorded=dict, handle=Handle, record=Record, homes=dict, handles=list, tracks=list, home=Runtime, now=Record)
cpdef list unhook(list records, Runtime runtime, Surveyor surveyor)
@cython.locals(part=Part, track=Track)
cdef void _note_newer(Record now, dict recorded, list handles, list tracks) except *
@cython.locals(part=Part, handle=Handle)
cpdef void set_fields(Record record, Runtime runtime) except *
@cython.locals(part=Part, order=cython.longlong, record=Record)
cdef list _numbers(list records)
@cython.locals(number=cython.longlong)
cpdef bint have_their_own_numbers(list records, Runtime runtime) except -1
@cython.locals(new=dict, old=cython.longlong, order=cython.longlong)
cpdef void renumber(list records, Runtime runtime) except *
@cython.locals(filed=list, contested=list, record=Record, root=Handle)
cpdef void put_in(list records, Runtime runtime) except *
@cython.locals(track=Track, part=Part, chains=Chains, handle=Handle)
cdef void _mend(Record record) except *
@cython.locals(mixing=dict, lone=list, claim=Claim, track=Track, known=tuple)
cdef void _file_claims(list filed) except *
@cython.locals(track=Track)
cdef Track _as_track(object claim)
