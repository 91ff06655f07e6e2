import pytest

import tweenery as tw

pygame = pytest.importorskip("pygame", exc_type=ImportError)
gui = pytest.importorskip("pygame_gui", exc_type=ImportError)
elements = gui.elements

SIZE = (300, 240)


@pytest.fixture(scope="module")
def shared_manager():
    pygame.init()
    pygame.display.set_mode(SIZE)
    yield gui.UIManager(SIZE)
    pygame.quit()


@pytest.fixture
def manager(shared_manager):
    yield shared_manager
    shared_manager.clear_and_reset()


def picture(element):
    surface = pygame.Surface(SIZE)
    for _ in range(3):
        element.ui_manager.update(0.1)
    element.ui_manager.draw_ui(surface)
    return pygame.image.tobytes(surface, "RGB")


def area():
    return pygame.Rect(20, 20, 160, 110)


def button(manager, **options):
    return elements.UIButton(area(), "Play", manager, **options)


def label(manager):
    return elements.UILabel(area(), "Play", manager)


def window(manager):
    window = elements.UIWindow(area(), manager)
    elements.UILabel(pygame.Rect(0, 0, 80, 30), "a", manager, window)
    return window


def in_a_corner(manager):
    anchors = {"right": "right", "bottom": "bottom"}
    return elements.UIButton(pygame.Rect(-90, -50, 80, 40), "a", manager, anchors=anchors)


def slider(manager):
    return elements.UIHorizontalSlider(area(), 2, (0, 10), manager)


def bar(manager):
    return elements.UIProgressBar(area(), manager)


def call(name, *arguments):
    return lambda element: getattr(element, name)(*arguments)


def rebuilt(name, value):
    return lambda element: (setattr(element, name, value), element.rebuild())


def resized(element):
    element.set_dimensions((90, 40))
    element.rebuild()


SIDES = ("left", "right", "top", "bottom")
RED = pygame.Color("red")


@pytest.mark.parametrize(
    ("add", "values", "setter"),
    [
        (button, {"relative_rect.x": 90}, call("set_relative_position", (90, 20))),
        (button, {"rect.center": (150, 150)}, call("set_position", (70, 95))),
        (button, {"dimensions": (90, 40)}, resized),
        (label, {"dimensions": (90, 40)}, resized),
        (button, {"border_width": 6}, rebuilt("border_width", dict.fromkeys(SIDES, 6))),
        (
            button,
            {"colours.normal_bg": "red"},
            lambda new: rebuilt("colours", {**new.colours, "normal_bg": RED})(new),
        ),
        (window, {"position": (90, 70)}, call("set_position", (90, 70))),
        (window, {"relative_rect.size": (220, 200)}, call("set_dimensions", (220, 200))),
        (in_a_corner, {"relative_rect.x": -200}, call("set_relative_position", (-200, -50))),
        (label, {"text_colour": "red"}, rebuilt("text_colour", RED)),
        (slider, {"current_value": 8}, call("set_current_value", 8)),
        (bar, {"current_progress": 60}, call("set_current_progress", 60)),
    ],
)
def test_a_tween_draws_as_the_setter_does(manager, draws_like_its_setter, add, values, setter):
    def make():
        manager.clear_and_reset()
        return add(manager)

    draws_like_its_setter(make, picture, values, setter)


@pytest.mark.parametrize(
    ("add", "text"),
    [
        (button, "Plan B"),
        (label, "Plan B"),
        (lambda manager: elements.UITextEntryLine(area(), manager), "a < b"),
        (lambda manager: elements.UITextBox("", area(), manager), "a <u>bc</u> d"),
    ],
)
def test_typed_text_draws_as_set_text_does(manager, draws_like_its_setter, add, text):
    def make():
        manager.clear_and_reset()
        return add(manager)

    draws_like_its_setter(make, picture, {"text": text}, call("set_text", text), mix=tw.mix.text)


def test_a_shake_of_the_rect_layers_over_a_move_in_a_container(manager):
    inner = button(manager, container=elements.UIPanel(area(), manager=manager))
    corner = pygame.Vector2(inner.rect.topleft) - inner.relative_rect.topleft
    tw.to(inner, {"relative_rect.x": 60}, 1)
    tw.shake(inner, {"rect.center": 8}, 0.8)
    for _ in range(20):
        tw.update(0.05)
    assert (inner.relative_rect, inner.rect.topleft) == ((60, 20, 160, 110), corner + (60, 20))  # noqa: RUF005


def test_a_colour_is_not_changed_for_the_whole_theme(manager):
    first, second, text, other = button(manager), button(manager), label(manager), label(manager)
    before = (tuple(second.colours["normal_bg"]), tuple(other.text_colour))
    tw.to(first, {"colours.normal_bg.r": 255}).complete()
    tw.to(text, {"text_colour.g": 1}).complete()
    assert (first.colours["normal_bg"].r, text.text_colour.g) == (255, 1)
    assert (tuple(second.colours["normal_bg"]), tuple(other.text_colour)) == before


def test_values_stop_at_their_range_and_a_small_progress_is_no_fraction(manager):
    knob, progress, status = slider(manager), bar(manager), elements.UIStatusBar(area(), manager)
    pad = elements.UI2DSlider(area(), 0.0, (0.0, 1.0), 0.0, (0.0, 2.0), manager=manager)
    scroll = elements.UIVerticalScrollBar(area(), 0.25, manager)
    for target, values in [
        (knob, {"current_value": 10}),
        (pad, {"current_value": (1, 2)}),
        (status, {"percent_full": 1}),
    ]:
        tw.to(target, values, 1, ease="back.out")
    tw.to(progress, {"current_progress": 1}, 1)
    tw.to(scroll, {"start_percentage": 0.5}, 1)
    tw.update(0.6)
    assert (knob.current_value, pad.get_current_value(), status.percent_full) == (10, (1, 2), 1)
    assert progress.percent_full == pytest.approx(0.006)
    assert scroll.scroll_position == pytest.approx(0.3 * scroll.scrollable_height)


def test_killing_a_window_ends_the_tweens_of_what_is_in_it(manager):
    frame = window(manager)
    tween = tw.to(button(manager, container=frame), {"relative_rect.x": 9}, 1, loops=-1)
    tw.update(0.1)
    frame.kill()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE


def test_the_programs_own_name_wins(manager):
    element = button(manager)
    element.position = element.team_colour = 0.0
    tw.to(element, {"position": 0.5, "team_colour": 0.5}).complete()
    assert (element.position, element.team_colour, element.rect) == (0.5, 0.5, area())


def test_an_element_that_has_been_killed_is_not_put_back(manager):
    before = len(manager.get_sprite_group().sprites())
    menu = gui.elements.UISelectionList((0, 0, 100, 100), list("abcdefghijkl"), manager)
    tw.to(menu, {"dimensions": (150, 250)}, 1)
    tw.update(0.9)
    menu.kill()
    tw.kill(menu, restore=True)
    assert len(manager.get_sprite_group().sprites()) == before
