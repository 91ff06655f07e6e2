cimport cython

from tweenery._binding.binding cimport Binding
from tweenery._binding.recipe cimport Recipe, adjusted
from tweenery._binding.resolve cimport binding_for, typed_binding
from tweenery._binding.site cimport Site, Writer, site_for, target_key
from tweenery._core.handle cimport Handle
from tweenery._core.playhead cimport bit
from tweenery._core.runtime cimport Runtime
from tweenery.mix._base cimport lerp, needs_integers
from tweenery.registry._given cimport given_form
from tweenery.registry._kinds cimport kind_of
from tweenery.registry._values cimport ValueType


cdef bint _BORN_BLANK


cdef class Track(Writer):
    cdef Track next
    cdef double low, high
    cdef bit alone, quick, captured, restores, returns, ends_home
    cdef Site site
    cdef Recipe recipe
    cdef object start, end, found, home, shift, written

    cdef _init_track(self, Handle handle, Binding binding)
    cdef _blank(self)
    cdef aim_at(self, object target, object end)
    cdef follow(self, object target, Recipe recipe)
    @cython.locals(recipe=Recipe)
    cdef object settle(self, object target, list inherited)
    @cython.locals(recipe=Recipe, unfitted=Binding)
    cdef fit(self, object value, object start, object end)
    @cython.locals(recipe=Recipe, kind=ValueType)
    cdef set_ends(self, object current, object home)
    @cython.locals(binding=Binding, kind=ValueType, recipe=Recipe)
    cdef object form_of(self, object given, object current)
    cdef object refusal(self, object target, object value, object given, object error)
    cdef object capture(self, object target, list inherited)
    @cython.locals(binding=Binding)
    cdef object found_value(self, object target)
    @cython.locals(kind=ValueType, theirs=Binding)
    cdef object inherit(self, object current, list homes)
    cdef bint is_absolute(self) except -1
    @cython.locals(recipe=Recipe)
    cdef bint is_pinned(self) except -1
    cdef object resting_value(self)
    cdef object present(self, object target)
    cdef object base_of(self, object target, object value)
    cdef object sample(self, double weight)
    @cython.locals(binding=Binding)
    cdef show(self, object target, double weight)
    @cython.locals(binding=Binding, undisturbed=bint)
    cdef review(self)
    cdef object shifted(self, object form)
    @cython.locals(kind=ValueType, index=Py_ssize_t)
    cdef shift_by(self, list moved)
    @cython.locals(binding=Binding, site=Site)
    cdef put(self, object target, object form)
    @cython.locals(lanes=list, index=Py_ssize_t)
    cdef object merged(self, object target, object form, object mask)
    cdef restore(self, object target)
    @cython.locals(engine=Runtime)
    cdef bint needs_site(self) except -1
    @cython.locals(site=Site)
    cdef join(self, object target)
    cdef keep_object(self)
    cdef sign_in(self, Site site)
    @cython.locals(site=Site)
    cdef leave(self)
    cdef enter(self, object target, bint forward, list inherited)
    cdef activate(self, object target)
    cdef deactivate(self, object target, bint parking)
    cdef finish(self, object target)
    cdef undo(self, object target, bint show_start)
