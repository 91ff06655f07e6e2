# Written by tools/declare.py from the types of the .py file.
cimport cython
from tweenery._access.accessor cimport Accessor
from tweenery.mix._spaces cimport Space
from tweenery.registry._values cimport ValueType

cdef extern from *:
    ctypedef bint bit "unsigned char"

cdef class Layer
cdef class Mixer
cdef class Fold

cdef class Layer:
    cdef public bit covers
    cdef public bit is_moving
    cdef public Accessor accessor
    cdef public object lost
    cdef public object amount
    @cython.locals(accessor=Accessor)
    cpdef object owned(self)
    cpdef object subject(self)
    cdef tuple rank(self)
    cdef bint is_halted(self) except -1
    cdef bint resets_base(self) except -1
    cpdef bint is_offset(self) except -1
    cdef bint is_wobble(self) except -1
    cdef bint takes_itself_back(self) except -1
    cdef bint is_cut_off_from_home(self) except -1
    cdef bint has_bounds(self) except -1
    cdef object bounded(self, Mixer mixer, object stored)
    cpdef object form(self)
    cdef void write_base(self, object target, object form, object mask) except *
    cdef object over(self, Mixer mixer, object below)
    cdef object promise(self)
    cdef void shift_by(self, object offset, Layer source) except *
    cdef void show_again(self) except *
    cdef void go_direct(self, bint alone) except *

@cython.final
cdef class Mixer:
    cdef object _base
    cdef bit _is_bounded
    cdef bit _has_anchors
    cdef bit _write_failed
    cdef bit _is_lone_number
    cdef list layers
    cdef dict offsets
    cdef readonly Space _space
    cdef object _total
    cdef object _seen
    cdef object _raw
    cdef object _covered
    cdef dict _resetters
    cdef void _init_mixer(self) except *
    cpdef void add(self, Layer layer, object target) except *
    cdef void adopt(self, Layer layer, object target, object base) except *
    @cython.locals(accessor=Accessor, is_whole=bint, space=Space)
    cdef void adopt_over(self, Layer layer, object target, object base) except *
    cpdef void remove(self, Layer layer, object target, bint uncover) except *
    @cython.locals(space=Space)
    cdef void commit(self, Layer layer, object target, object mask) except *
    @cython.locals(place=cython.longlong)
    cdef void _insert(self, Layer layer) except *
    cdef void _take_out(self, Layer layer) except *
    @cython.locals(place=cython.longlong, rank=tuple, below=Layer)
    cdef long long _place_for(self, Layer layer) except *
    @cython.locals(has_cover=bint, has_anchor=bint, resizes=bint, layer=Layer, crowded=bint, lone=Layer, accessor=Accessor, is_plain=bint)
    cdef void review(self) except *
    cdef void reorder(self, Layer layer) except *
    cdef bint keeps_base(self) except -1
    cdef list on_show(self)
    cdef object under(self, Layer layer, object target)
    cdef object base_of(self, Layer layer, object target)
    @cython.locals(space=Space)
    cdef object whole_base(self, Layer layer, object target)
    @cython.locals(other=Layer)
    cdef object home_of(self, Layer layer, object target)
    @cython.locals(accessor=Accessor)
    cdef object part(self, object stored, Layer layer)
    @cython.locals(accessor=Accessor, space=Space)
    cdef object merged(self, object stored, Layer layer, object form, object mask)
    @cython.locals(index=cython.longlong, layer=Layer)
    cdef object _compose(self, long long count)
    @cython.locals(index=cython.longlong, layer=Layer)
    cdef object uncovered(self, Layer setter, object mask)
    cdef void set_base(self, Layer layer, object target, object form, object mask) except *
    cdef void show(self, Layer cover, object target) except *
    @cython.locals(layer=Layer)
    cdef void show_waiting(self, object mask) except *
    @cython.locals(layer=Layer)
    cdef void keep_anchors(self, Layer writer) except *
    cdef Space _kept(self)
    @cython.locals(space=Space)
    cdef Space _engage(self, Accessor accessor, object target)
    cdef void _absorb(self, Space space, object value) except *
    @cython.locals(layer=Layer)
    cdef bint _offsets_stay(self) except -1
    @cython.locals(kind=ValueType, layer=Layer)
    cdef Space _widen_to(self, Space space)
    cdef void _read_back(self, ValueType kind, object value) except *
    @cython.locals(space=Space, kind=ValueType, layer=Layer)
    cdef void _flush(self, Accessor accessor, object target) except *
    cdef void _note_written(self, ValueType kind, object form, object value) except *
    @cython.locals(space=Space)
    cdef void add_offset(self, Layer layer, object target, object remainder) except *
    cdef void _list_offset(self, Layer layer) except *
    @cython.locals(accessor=Accessor)
    cdef void show_offset(self, Layer layer, object target, object form) except *
    @cython.locals(accessor=Accessor, space=Space)
    cdef void _show_in_sum(self, Layer layer, object target, object form) except *
    cdef bint is_only_offset(self, Layer layer) except -1
    cdef void remove_offset(self, Layer layer) except *
    @cython.locals(space=Space, count=cython.longlong)
    cdef void _change(self, Layer layer, object amount) except *
    @cython.locals(space=Space, layer=Layer)
    cdef object _sum_before(self, Layer last)
    @cython.locals(space=Space, fold=Fold)
    cdef Fold fold(self, Layer layer, object target, object mask)
    @cython.locals(space=Space, kind=ValueType, exact=cython.longlong, now=tuple, then=tuple, lane=cython.longlong)
    cdef object unfold(self, Layer layer, Fold fold)
    @cython.locals(space=Space)
    cdef object _moved(self, Layer layer, object amount)
    @cython.locals(layer=Layer)
    cdef void _shift_layers(self, object moved, Layer source) except *
    @cython.locals(space=Space, layer=Layer)
    cdef void take_shift(self, object moved, Layer source) except *
    @cython.locals(layer=Layer, space=Space)
    cdef void show_base(self, object less) except *
    @cython.locals(layer=Layer, space=Space)
    cdef void rebase(self, object mask) except *
    @cython.locals(count=cython.longlong)
    cdef object memento(self)
    @cython.locals(layer=Layer)
    cdef void drop(self, list layers) except *
    @cython.locals(layer=Layer, kind=ValueType)
    cpdef void reinstate(self, list layers, object memento) except *
    @cython.locals(opaque=tuple, layer=Layer)
    cdef void _fit_to_space(self, Space space) except *
    cdef Layer first_wobble(self)
    @cython.locals(layer=Layer)
    cdef Layer _first_offset(self, bint only_wobbles)
    @cython.locals(space=Space, layer=Layer)
    cdef tuple split_off_wobbles(self, Layer wobble)
    cdef void move_base(self, object before, object after, object swing) except *
    cdef void accept_as_shown(self, Layer layer) except *
    @cython.locals(kind=ValueType, parts=list, base=tuple, seen=tuple, lane=cython.longlong)
    cpdef object remainder(self)
    @cython.locals(kind=ValueType, now=tuple, kept=list, lane=cython.longlong)
    cdef void _carry(self, Space space, tuple then, list parts) except *

@cython.final
cdef class Fold:
    cdef public object amount
    cdef public object moved
    cdef public object before
    cdef public object after

cdef long long _FEW
cdef object _CHANGEABLE

@cython.locals(mixer=Mixer)
cpdef Mixer new_mixer()
cpdef tuple _rank_of(Layer layer)
cdef bint _is_wider(ValueType kind, ValueType other) except -1
cpdef object converted(object form, ValueType source, ValueType kind)
