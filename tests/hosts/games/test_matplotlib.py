import pytest

import tweenery as tw
from tweenery.hosts import func_animation

pytest.importorskip("matplotlib")

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Wedge


@pytest.fixture
def axes():
    figure = Figure((1, 1), 40)
    FigureCanvasAgg(figure)
    return figure.add_axes((0, 0, 1, 1))


ARTISTS = {
    "line": lambda axes: axes.plot([0, 1], [0, 1])[0],
    "patch": lambda axes: axes.add_patch(Circle((0, 0), 1)),
    "text": lambda axes: axes.text(0, 0, "text"),
    "scatter": lambda axes: axes.scatter([0, 1], [0, 1]),
}


@pytest.fixture(params=ARTISTS)
def artist(request, axes):
    return ARTISTS[request.param](axes)


def test_an_unset_alpha_fades_from_opaque_and_survives_an_overshoot(artist):
    tw.to(artist, {"alpha": 0}, 1, ease=lambda t: 2 * t)
    tw.update(0.25)
    assert artist.get_alpha() == 0.5
    tw.update(0.5)
    assert artist.get_alpha() == 0
    assert "alpha" not in vars(artist)


@pytest.mark.parametrize("end", ["C1", "tab:red", "g", "0.5", "#ff000080", (1, 0, 0)])
def test_a_colour_goes_to_anything_that_matplotlib_takes(artist, end):
    tw.to(artist, {"color": end}, 1, ease="back.out")
    for _ in range(5):
        tw.update(0.2)
    color = artist.get_color() if hasattr(artist, "get_color") else artist.get_facecolor()
    assert to_rgba(color) == pytest.approx(to_rgba(end))


def test_a_colour_in_bytes_is_refused(artist):
    with pytest.raises(ValueError, match="divide them by 255"):
        tw.to(artist, {"color": (255, 128, 0)})


@pytest.mark.parametrize("name", ["line", "patch", "scatter"])
def test_a_line_width_is_one_number_and_stops_at_zero(axes, name):
    artist = ARTISTS[name](axes)
    tw.to(artist, {"linewidth": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert np.ravel(artist.get_linewidth()).tolist() == [0]


def test_a_named_colour_starts_from_its_value(axes):
    (line,) = axes.plot([0], color="C1")
    tw.to(line, {"color": "black"}, 1)
    tw.update(0.5)
    assert line.get_color()[:3] == pytest.approx(np.array(to_rgba("C1")[:3]) / 2)


def test_a_tint_and_a_fade_run_together_and_can_be_undone(axes):
    patch = axes.add_patch(Circle((0, 0), 1, facecolor="black"))
    tw.to(patch, {"facecolor": "red", "alpha": 0}, 1)
    tw.update(0.5)
    assert patch.get_facecolor() == (0.5, 0, 0, 0.5)
    tw.to(patch, {"alpha": 1}, 1)
    tw.update(1)
    assert patch.get_facecolor() == (1, 0, 0, 1)


def test_each_point_can_have_its_own_colour(axes):
    dots = axes.scatter([0, 1], [0, 1], color=["red", "blue"])
    tw.to(dots, {"facecolor": [(0, 0, 0, 1), (0, 1, 1, 1)]}, 1, ease="back.out")
    tw.update(0.6)
    assert dots.get_facecolor().tolist() == [[0, 0, 0, 1], [0, 1, 1, 1]]


@pytest.mark.parametrize("size", [3, 1000])
def test_integer_data_moves_by_fractions_and_is_drawn(axes, size):
    (line,) = axes.plot([0] * size)
    axes.figure.canvas.draw()
    tw.to(line, {"ydata": np.ones(size)}, 1)
    tw.update(0.5)
    assert line.get_xydata()[:, 1].tolist() == [0.5] * size


def test_one_point_of_a_line_or_a_scatter_is_picked_up(axes):
    (line,), dots = axes.plot([0, 0, 0]), axes.scatter([0, 1], [0, 1])
    axes.figure.canvas.draw()
    tw.to(line, {"ydata[1]": 1}, 1)
    tw.to(dots, {"offsets[1]": (3, 5), "sizes": [0]}, 1)
    tw.update(0.5)
    assert line.get_xydata()[:, 1].tolist() == [0, 0.5, 0]
    assert (dots.get_offsets().tolist(), dots.get_sizes().tolist()) == ([[0, 0], [2, 3]], [18])


@pytest.mark.parametrize(
    ("data", "message"), [(np.zeros(20_000), r"tweenery\.array"), (["a", "b"], "plain numbers")]
)
def test_other_data_is_refused(axes, data, message):
    with pytest.raises(TypeError, match=message):
        tw.to(axes.plot(data)[0], {"ydata": data})


def test_geometry_is_reached_by_its_usual_names(axes):
    text, (bar,), circle = axes.text(0, 0, "a"), axes.bar([0], [0]), Circle((0, 0), 1)
    axes.set_xlim(0, 1)
    tw.to(text, {"x": 1, "position.y": 3}, 1)
    tw.to(bar, {"height": 1, "y": 3}, 1)
    tw.to(circle, {"center": (1, 3), "radius": 2}, 1)
    tw.to(axes, {"xlim": (1, 4)}, 1)
    tw.update(0.5)
    assert text.get_position() == (bar.get_height(), bar.get_y()) == circle.center == (0.5, 1.5)
    assert (circle.radius, axes.get_xlim()) == (1.5, (0.5, 2.5))


@pytest.mark.parametrize("remove", [lambda artist: artist.remove(), lambda a: a.axes.clear()])
def test_removing_an_artist_ends_its_tweens(artist, remove):
    fade = tw.to(artist, {"alpha": 0}, 1)
    tw.update(0.5)
    remove(artist)
    tw.update(0.1)
    assert fade.reason is tw.Reason.OWNER_GONE


def test_an_artist_that_is_not_added_yet_moves(axes):
    circle = Circle((0, 0), 1)
    tw.to(circle, {"radius": 5}, 1)
    tw.update(0.25)
    axes.add_patch(circle)
    tw.update(0.25)
    assert circle.radius == 3


def test_a_saved_animation_shows_each_frame_up_to_the_very_end_every_time(axes, tmp_path):
    from PIL import Image, ImageSequence

    axes.set_facecolor("black")
    show = tw.sequence(tw.to(axes, {"facecolor": "red"}, 0.4), tw.to(axes, {"facecolor.g": 1}, 0.1))
    animation = func_animation(axes.figure, show, fps=5)
    tw.update(10)
    for _ in range(2):
        animation.save(tmp_path / "show.gif", writer="pillow")
        with Image.open(tmp_path / "show.gif") as gif:
            seen = [each.convert("RGB").getpixel((20, 20)) for each in ImageSequence.Iterator(gif)]
        assert seen == [(0, 0, 0), (128, 0, 0), (255, 0, 0), (255, 255, 0)]


@pytest.mark.parametrize(
    ("loops", "options", "message"),
    [
        (-1, {}, "endless; give duration="),
        (1, {"fps": 0}, "fps must be above 0"),
        (1, {"duration": 1e9}, "frames"),
        (1, {"blit": True}, "blit"),
    ],
)
def test_an_animation_that_cannot_be_shown_is_refused(axes, thing, loops, options, message):
    move = tw.to(thing, {"x": 1}, 1, loops=loops)
    with pytest.raises(ValueError, match=message):
        func_animation(axes.figure, move, **options)
    assert move.state is tw.State.PLAYING


def test_a_short_name_is_the_same_property(axes):
    (line,) = axes.plot([0, 1])
    older = tw.to(line, {"linewidth": 9}, 2)
    tw.to(line, {"lw": 3, "c": "r", "mfc": "b"}, 1)
    tw.update(1)
    assert (older.reason, line.get_linewidth()) == (tw.Reason.REPLACED, 3)
    assert (line.get_color(), line.get_markerfacecolor()) == (to_rgba("r"), to_rgba("b"))


@pytest.mark.parametrize("clear", ["none", "transparent"])
def test_a_colour_fades_out_in_its_own_hue(axes, clear):
    patch = axes.add_patch(Circle((0, 0), 1))
    tw.to(patch, {"facecolor": "hsl(30 100% 50%)"}).complete()
    tw.to(patch, {"facecolor": clear}, 1)
    for alpha in (0.5, 0):
        tw.update(0.5)
        assert patch.get_facecolor() == (1, 0.5, 0, alpha)


def test_a_formula_is_typed_at_once(axes):
    text = axes.text(0, 0, "")
    tw.to(text, {"text": r"a$\frac{1}{2}$b"}, 3, mix=tw.mix.text)
    assert [tw.update(1) or text.get_text() for _ in range(2)] == ["a", r"a$\frac{1}{2}$"]


def picture(artist):
    canvas = artist.figure.canvas
    canvas.draw()
    return bytes(canvas.buffer_rgba())


def patch(cls, *arguments, **options):
    return lambda axes: axes.add_patch(cls(*arguments, **options))


def dots(**options):
    return lambda axes: axes.scatter([0.2, 0.6], [0.3, 0.7], **options)


def image(pixels):
    return lambda axes: axes.imshow(pixels, extent=(0, 1, 0, 1), vmin=0, vmax=9)


def marked_line(axes):
    return axes.plot([0.1, 0.9], [0.1, 0.8], "o-")[0]


RING = patch(Circle, (0.5, 0.5), 0.3, fill=False)
DISC = patch(Circle, (0.5, 0.5), 0.3)
GLASS = patch(Circle, (0.5, 0.5), 0.3, facecolor=(1, 0, 0, 0.4), edgecolor="black")
SLICE = patch(Wedge, (0.5, 0.5), 0.4, 0, 90, width=0.2)
BYTES = np.full((2, 2, 3), 40, np.uint8)


@pytest.mark.parametrize(
    ("add", "values"),
    [
        (marked_line, {"color": "red", "markersize": 20, "markerfacecolor": "g", "alpha": 0.5}),
        (marked_line, {"data": [[0, 1], [1, 0]], "linewidth": 6}),
        (RING, {"color": "red"}),
        (DISC, {"edgecolor": "red", "linewidth": 6}),
        (DISC, {"edgecolor": (1, 0, 0)}),
        (GLASS, {"color": "blue"}),
        (GLASS, {"alpha": 0.9}),
        (patch(Circle, (0.5, 0.5), 0.3, alpha=0.5), {"facecolor": "none"}),
        (SLICE, {"theta2": 200}),
        (SLICE, {"theta1": -50, "radius": 0.3, "width": 0.1, "center": (0.4, 0.4)}),
        (dots(color=["r", "b"], linewidth=[1, 9], s=[50, 99]), {"color": "g", "linewidth": 4}),
        (dots(color=["r", "b"], s=[50, 300]), {"facecolor": ["k", "y"], "sizes": [300, 50]}),
        (dots(marker="x"), {"color": "red", "offsets": [[0.5, 0.5], [0.8, 0.2]]}),
        (dots(c=[1, 2]), {"array": [2, 1]}),
        (lambda axes: axes.vlines([0.3, 0.6], 0, 1), {"color": "red"}),
        (lambda axes: axes.pcolormesh([0, 0.5, 1], [0, 1], [[1, 2]]), {"edgecolor": "red"}),
        (image(BYTES), {"data": BYTES * 3}),
        (image(BYTES / 255), {"array": BYTES / 99, "alpha": 0.5}),
        (image([[0, 1], [2, 3]]), {"data": [[9, 0], [0, 9]], "extent": (0, 0.5, 0, 1)}),
        (lambda axes: axes.text(0.2, 0.2, "Hi"), {"fontsize": 30, "rotation": 40, "x": 0.4}),
        (lambda axes: marked_line(axes).axes, {"xlim": (0, 3), "facecolor": "red"}),
    ],
)
def test_a_tween_draws_as_the_setters_do(draws_like_its_setter, add, values):
    def make():
        figure = Figure((1, 1), 40)
        FigureCanvasAgg(figure)
        return add(figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[]))

    def setter(artist):
        for name, end in values.items():
            getattr(artist, f"set_{name}")(end)

    draws_like_its_setter(make, picture, values, setter)


def test_motion_starts_from_what_is_drawn(axes):
    ring, glass, disc, bitmap = RING(axes), GLASS(axes), DISC(axes), image(BYTES)(axes)
    tw.to(ring, {"color": "red"}, 1)
    tw.to(glass, {"alpha": 0}, 1)
    tw.to(disc, {"edgecolor": "red"}, 1)
    tw.to(bitmap, {"data": BYTES * 2}, 1)
    tw.update(0.5)
    assert (ring.get_edgecolor(), disc.get_edgecolor()) == ((0.5, 0, 0, 1), (1, 0, 0, 0.5))
    assert glass.get_alpha() == 0.2
    assert (bitmap.get_array().dtype, bitmap.get_array().max()) == (np.uint8, 60)


def test_motion_that_comes_home_puts_back_what_was_there(axes):
    (line,) = axes.plot([0, 1], "o", color="C1")
    tw.to(line, {"color": "k", "markerfacecolor": "k", "alpha": 0}, 1, loop_type="yoyo")
    tw.to(axes, {"xlim": (0, 9)}, 1, loop_type="yoyo")
    for _ in range(4):
        tw.update(0.5)
    assert (line.get_color(), line.get_alpha(), axes.get_autoscalex_on()) == ("C1", None, True)
    line.set_color("red")
    assert line.get_markerfacecolor() == "red"


def test_a_plain_attribute_has_the_figure_drawn_again_and_leaves_the_programs_list(axes):
    point = [0.2, 0.2]
    note = axes.annotate("a", (0, 0), (0.8, 0.8), arrowprops={})
    note.xy = point
    picture(note)
    tw.to(note, {"xy[0]": 0.5}).complete()
    assert (list(note.xy), point, axes.figure.stale) == ([0.5, 0.2], [0.2, 0.2], True)


@pytest.mark.parametrize(
    ("add", "values", "reason"),
    [
        (RING, {"facecolor": "red"}, "not filled"),
        (dots(c=[1, 2]), {"color": "red"}, "colour map"),
        (marked_line, {"gapcolor": "red"}, "no colour to start from"),
        (lambda axes: axes, {"alpha": 0}, "draws nothing itself"),
        (lambda axes: axes.legend([], []), {"borderpad": 2}, "laid out only once"),
        (lambda axes: axes.set_title("a"), {"y": 0.5}, r"give set_title\(\) a y"),
        (image([[0, np.nan]]), {"data": [[1, 1]]}, "masked"),
        (
            lambda axes: axes.figure.add_subplot(projection="3d").plot([0], [0], [0])[0],
            {"xdata": [1]},
            "data_3d",
        ),
    ],
)
def test_what_can_have_no_effect_is_refused(axes, add, values, reason):
    with pytest.raises((TypeError, ValueError), match=reason):
        tw.to(add(axes), values)


PARTS = {
    "line": marked_line,
    "title": lambda axes: axes.set_title("a"),
    "legend": lambda axes: axes.legend([], []),
    "inset": lambda axes: marked_line(axes.inset_axes((0, 0, 1, 1))),
    "axes": lambda axes: axes,
    "spine": lambda axes: axes.spines["left"],
    "figure text": lambda axes: axes.figure.text(0, 0, "a"),
}


@pytest.mark.parametrize("name", PARTS)
@pytest.mark.parametrize("whole_figure", [False, True])
def test_clearing_ends_the_endless_tweens_of_what_it_removes(axes, make, name, whole_figure):
    part = PARTS[name](axes)
    owner = make(part=part)
    tweens = [
        tw.every(1, owner=part),
        tw.to(owner, {"part.zorder": 9}, 1, loops=-1),
    ]
    tw.update(0.1)
    (axes.figure if whole_figure else axes).clear()
    tw.update(1)
    stays = name in ("axes", "spine", "figure text") and not whole_figure
    assert [tween.reason for tween in tweens] == [None if stays else tw.Reason.OWNER_GONE] * 2


def test_the_programs_own_name_wins(axes):
    class Ball(Circle):
        color = (0, 0, 255)

    ball = axes.add_patch(Ball((0, 0), 1, facecolor="black"))
    ball.alpha = 0
    tw.to(ball, {"alpha": 255, "color": (255, 0, 0)}).complete()
    assert (ball.alpha, ball.color, ball.get_facecolor()) == (255, (255, 0, 0), (0, 0, 0, 1))
