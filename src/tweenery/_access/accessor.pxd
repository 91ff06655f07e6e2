# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.identity cimport identity_of
from tweenery._access.links cimport Attribute, Custom, Defaulted, Functions, Item, Itself, Link, Lookout
from tweenery.mix._base cimport Mix
from tweenery.mix._spaces cimport Space, space_for
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class InPlace(Link)
cdef class SomeLanes(Link)
cdef class Storage
cdef class Accessor

cdef class InPlace(Link):
    cdef bit is_nested
    cdef Link link
    cdef Itself itself
    cpdef object get(self, object holder)
    cpdef object put(self, object holder, object value)

cdef class SomeLanes(Link):
    cdef ValueType whole
    cdef public ValueType part
    @cython.locals(lanes=tuple)
    cpdef object get(self, object holder)
    @cython.locals(lanes=list)
    cpdef object put(self, object holder, object value)

@cython.final
cdef class Storage:
    cdef public bit is_shared_object
    cdef tuple links
    cdef readonly tuple trail
    cdef readonly object field
    cdef long long depth
    cdef readonly list _fields
    cdef void _init_storage(self, tuple links, tuple trail, long long depth) except *
    @cython.locals(aliases=list, index=cython.longlong, rests=list, link=Link, following=Link, rest=tuple)
    cdef list aliases(self, object target, list held)

@cython.final
cdef class Accessor:
    cdef object attribute
    cdef public bit is_view
    cdef public bit skip_unchanged
    cdef bit has_aliases
    cdef bit needs_fitting
    cdef bit is_number
    cdef bit is_straight
    cdef bit has_alpha
    cdef bit holds_forms
    cdef bit is_storage
    cdef bit is_inert
    cdef bit swaps_object
    cdef bit has_items
    cdef bit resizes
    cdef bit is_anchor
    cdef bit writes_blind
    cdef readonly object path
    cdef readonly tuple links
    cdef readonly Storage storage
    cdef public ValueType found_kind
    cdef public ValueType kind
    cdef public ValueType storage_kind
    cdef public Mix mix
    cdef public tuple lanes
    cdef public long long stride
    cdef readonly Custom custom
    cdef readonly long long used
    cdef ValueType nested
    cdef public object named
    cdef readonly object region
    cdef public tuple facts
    cdef dict variants
    cdef public list lookouts
    cdef public object keep
    cdef object kept
    cdef public object notice
    cdef public Space space
    cdef Space storage_space
    cdef readonly object mask
    cdef object full_mask
    cdef readonly object field
    cdef tuple stem
    cdef object leaf
    cdef readonly object item
    cdef readonly object setter
    cdef void _init_accessor(self, object path, tuple links, Storage storage) except *
    @cython.locals(kind=ValueType, lane=cython.longlong)
    cpdef Accessor seal(self)
    @cython.locals(first=Link, last=Link, kind=ValueType, is_short=bint, is_attribute=bint, whole=bint, is_picky=bint, functions=Functions, link=Link)
    cdef Accessor _seal_path(self)
    @cython.locals(item=Item, link=Item, links=tuple, own=Storage, storage=Storage)
    cdef Accessor with_key(self, object path, long long depth, object key)
    @cython.locals(lookout=Lookout)
    cdef bint remembers(self) except -1
    @cython.locals(other=Accessor, each=Lookout)
    cdef Accessor for_one_tween(self, object target)
    @cython.locals(other=Accessor)
    cdef Accessor _twin(self, object path, tuple links, Storage storage)
    cpdef list addresses(self, object target, list held)
    @cython.locals(link=Link)
    cdef object peek(self, object target)
    cpdef object get(self, object target)
    cpdef object read(self, object target)
    cpdef void write(self, object target, object form) except *
    @cython.locals(fade=double)
    cdef void write_between(self, object target, object a, object b, double weight) except *
    cpdef void put(self, object target, object value) except *
    @cython.locals(lookout=Lookout)
    cdef void _look_out(self, object target) except *
    cdef object write_if_changed(self, object target, object form, object last)
    cpdef object get_storage(self, object target)
    cdef void write_storage(self, object target, ValueType kind, object form) except *
    @cython.locals(lanes=tuple, lane=cython.longlong)
    cdef object narrow(self, object stored)
    @cython.locals(index=cython.longlong, lanes=list, own=tuple, lane=cython.longlong, other=cython.longlong)
    cdef object widen(self, object form, object stored)
    cdef object distance(self, object target)
    cpdef long long lane_at(self, long long index) except *
    cpdef Accessor fitted(self, Mix mix, object start, object end)
    @cython.locals(other=Accessor)
    cdef Accessor _fitted_to_keys(self, Mix mix, ValueType kind, object start, object end)
    cdef Mix _mix_for_text(self, object start, object end)
    @cython.locals(key=tuple, found=Accessor, other=Accessor)
    cpdef Accessor variant(self, Mix mix, ValueType kind, long long used)
    @cython.locals(kind=ValueType, links=tuple, storage=Storage, other=Accessor)
    cpdef Accessor in_place(self)
    @cython.locals(own=Storage, storage=Storage, other=Accessor, each=Lookout)
    cpdef Accessor behind(self, Link link, object path)
    @cython.locals(links=tuple, storage=Storage, lanes=tuple, other=Accessor)
    cpdef Accessor on_attribute(self, object name)
    @cython.locals(other=Accessor)
    cdef Accessor _copy(self, tuple links, Storage storage)
    @cython.locals(integer=list, index=cython.longlong)
    cdef ValueType _storage_kind_for(self, ValueType kind)
    cpdef void set_kind(self, ValueType kind) except *
    cpdef void note_contents(self, object value) except *

cdef object MISFIT
cdef object _numbered
cdef Mix color
cdef Mix number
cdef long long MOST_LANES
cdef long long MOST_NUMBERS
cdef ValueType NUMBER
cdef ValueType OPAQUE

@cython.locals(index=cython.longlong, link=Link)
cpdef object fetch(tuple links, object holder, long long count)
@cython.locals(link=Link)
cpdef object store(tuple links, long long index, object holder, object value)
@cython.locals(link=Link)
cdef bint _are_plain_attributes(tuple links) except -1
@cython.locals(link=Link)
cdef bint _has_items(tuple links) except -1
cdef bint _stores_plainly(Link link) except -1
cdef tuple _replaced(tuple row, long long index, object item)
