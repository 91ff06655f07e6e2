import gc
import weakref
from contextlib import suppress

import pytest

import tweenery as tw

tk = pytest.importorskip("tkinter", exc_type=ImportError)
ttk = pytest.importorskip("tkinter.ttk")
font = pytest.importorskip("tkinter.font")


@pytest.fixture
def root(engine):
    try:
        root = tk.Tk()
    except tk.TclError as error:
        pytest.skip(f"Tk needs a display: {error}")
    root.failures = []
    root.report_callback_exception = lambda *failure: root.failures.append(failure)
    yield root
    engine.reset()
    with suppress(tk.TclError):
        root.destroy()
    assert not root.failures


@pytest.fixture
def label(root):
    label = tk.Label(root, text="hello", bg="black", width=10)
    label.place(x=10, y=20)
    return label


@pytest.fixture
def canvas(root):
    return tk.Canvas(root)


def test_an_integer_option_is_rounded_and_never_negative(label):
    tween = tw.to(label, {"width": 0}, 1, ease="back.out")
    widths = []
    for _ in range(20):
        tw.update(0.05)
        widths.append(int(label["width"]))
    assert (tween.reason, min(widths), widths[0]) == (tw.Reason.COMPLETED, 0, 8)


@pytest.mark.parametrize("end", ["#ffffff", "#FFF", " white ", "gray100", (255, 255, 255)])
def test_a_colour_takes_any_of_tks_spellings(label, end):
    tw.to(label, {"bg": end}, 1)
    tw.update(0.5)
    assert label["background"] == "#808080"


def test_a_colour_that_overshoots_stays_valid(label):
    tw.to(label, {"bg": "white"}, 1, ease="back.out")
    tw.update(0.6)
    assert label["bg"] == "#ffffff"


@pytest.mark.parametrize("end", ["#ff000080", "blurple", "#12345g"])
def test_what_is_no_tk_colour_is_refused(label, end):
    with pytest.raises(ValueError, match="not a Tk colour"):
        tw.to(label, {"bg": end})


def test_short_and_long_option_names_are_one_property(label):
    first = tw.to(label, {"bg": "red"}, 1)
    tw.to(label, {"background": "blue"}, 1)
    tw.update(0.1)
    assert first.reason is tw.Reason.REPLACED


def test_a_themed_widget_starts_from_its_styles_colour(root):
    ttk.Style(root).configure("TLabel", foreground="#202020")
    label = ttk.Label(root)
    tw.to(label, {"foreground": "#404040"}, 1)
    tw.update(0.5)
    assert str(label["foreground"]) == "#303030"


def test_position_goes_through_place_and_creates_no_attribute(label):
    tw.to(label, {"x": -11, "rely": 0.5}, 1)
    tw.update(0.5)
    info = label.place_info()
    assert (info["x"], info["y"], info["rely"]) == ("-1", "20", "0.25")
    assert not hasattr(label, "x")


def test_a_shake_layers_over_a_move_and_leaves_nothing(label):
    tw.to(label, {"x": 110}, 1)
    tw.by(label, {"pos": (8, 8)}, 0.25, loop_type="yoyo")
    tw.update(0.25)
    assert (label.place_info()["x"], label.place_info()["y"]) == ("43", "28")
    tw.update(1)
    assert (label.place_info()["x"], label.place_info()["y"]) == ("110", "20")


def test_a_widget_that_is_hidden_in_mid_tween_stays_hidden(label):
    tween = tw.to(label, {"x": 110}, 1)
    tw.update(0.25)
    label.place_forget()
    tw.update(0.25)
    assert (label.winfo_manager(), tween.reason) == ("", tw.Reason.OWNER_GONE)


def test_a_size_given_to_place_is_the_one_that_moves(label):
    label.place(width=100)
    tw.to(label, {"width": 200}).complete()
    assert (label.place_info()["width"], label["width"]) == ("200", 10)


def test_a_packed_widget_cannot_be_moved(root, label):
    tw.to(label, {"x": 5})
    packed = tk.Label(root)
    packed.pack()
    with pytest.raises(TypeError, match=r"pack decides.*place\(\)"):
        tw.to(packed, {"x": 5})


def test_the_programs_own_attribute_wins(label):
    label.x = 0.0
    tw.to(label, {"x": 0.5}).complete()
    assert (label.x, label.place_info()["x"]) == (0.5, "10")


def test_a_misspelt_option_fails_at_the_call(label):
    with pytest.raises(AttributeError, match="did you mean 'background'"):
        tw.to(label, {"backgruond": "red"})


def test_a_distance_with_a_unit_starts_from_its_pixels(root):
    frame = tk.Frame(root, width="1i")
    tw.by(frame, {"width": 10}).complete()
    assert int(str(frame["width"])) == root.winfo_pixels("1i") + 10


def test_a_window_moves_resizes_and_fades(root):
    window = tk.Toplevel(root)
    window.geometry("100x100+20+20")
    tw.to(window, {"width": 201, "height": 300, "x": -40, "alpha": 0}, 1)
    tw.update(0.5)
    window.update_idletasks()
    assert window.geometry() == "151x200+-10+20"
    assert window.attributes("-alpha") == pytest.approx(0.5, abs=0.01)


def test_variables_fonts_scales_and_bars(root):
    whole, real = tk.IntVar(root, 0), tk.DoubleVar(root, 0)
    text, face = tk.StringVar(root, ""), font.Font(root, size=10)
    scale, bar = tk.Scale(root), ttk.Progressbar(root)
    for target in (whole, real, bar):
        tw.to(target, {"value": 1.5}, 1)
    tw.to(scale, {"value": 40}, 1)
    tw.to(face, {"size": 13}, 1)
    tw.to(text, {"value": "abcd"}, 1, mix=tw.mix.text)
    tw.update(0.5)
    assert (whole.get(), real.get(), bar["value"], scale.get()) == (1, 0.75, 0.75, 20)
    assert (face["size"], text.get()) == (12, "ab")


def test_two_variables_of_one_name_are_one_target(root):
    first, twin = tk.DoubleVar(root, 0, "level"), tk.DoubleVar(root, name="level")
    older = tw.to(first, {"value": 8}, 1)
    tw.to(twin, {"value": -8}, 1)
    tw.update(0.5)
    assert (older.reason, first.get()) == (tw.Reason.REPLACED, -4)


def test_a_label_types_its_text(label):
    tw.to(label, {"text": "hello, you"}, 1, mix=tw.mix.text)
    tw.update(0.4)
    assert label["text"] == "hello, "


def test_an_unchanged_rounded_value_is_not_written_again(root):
    variable, writes = tk.IntVar(root, 0), []
    variable.trace_add("write", lambda *_: writes.append(variable.get()))
    tw.to(variable, {"value": 3}, 1)
    for _ in range(61):
        tw.update(1 / 60)
    assert writes == [1, 2, 3]


def test_a_canvas_item_moves_and_changes_colour(canvas):
    box = canvas.create_rectangle(0, 0, 10, 20, fill="black")
    tw.to(tw.hosts.canvas_item(canvas, box), {"x": 5, "fill": "red", "width": 2}, 1)
    tw.update(0.5)
    assert canvas.coords(box) == [2.5, 0, 12.5, 20]
    assert (canvas.itemcget(box, "fill"), canvas.itemcget(box, "width")) == ("#800000", "1.5")
    tw.kill(tw.hosts.canvas_item(canvas, box))
    tw.to(tw.hosts.canvas_item(canvas, box), {"coords": (1, 2, 3, 4)}).complete()
    assert canvas.coords(box) == [1, 2, 3, 4]


@pytest.mark.parametrize("call", [tw.to, tw.by])
def test_the_corners_of_a_rectangle_can_cross(canvas, call):
    box = canvas.create_rectangle(0, 0, 10, 10)
    ends = (40, 0, 10, 10) if call is tw.to else (40, 0, 0, 0)
    call(tw.hosts.canvas_item(canvas, box), {"coords": ends}, 1)
    for _ in range(8):
        tw.update(0.125)
    assert canvas.coords(box) == [10, 0, 40, 10]


def test_a_tag_moves_all_its_items(canvas):
    items = [canvas.create_text(x, 0, tags="row") for x in (0, 50)]
    tw.by(tw.hosts.canvas_item(canvas, "row"), {"pos": (5, 7)}).complete()
    assert [canvas.coords(item) for item in items] == [[5, 7], [55, 7]]


def test_a_deleted_canvas_item_ends_its_tween_and_its_timer(canvas):
    oval = canvas.create_oval(0, 0, 5, 5)
    tween = tw.to(tw.hosts.canvas_item(canvas, oval), {"y": 9}, 1, loops=-1)
    timer = tw.every(0.1, owner=tw.hosts.canvas_item(canvas, oval))
    gc.collect()
    tw.update(0.1)
    assert not timer.done
    with pytest.raises(TypeError, match="no colour to start from"):
        tw.to(tw.hosts.canvas_item(canvas, oval), {"fill": "red"})
    canvas.delete(oval)
    tw.update(0.1)
    assert tween.reason is timer.reason is tw.Reason.OWNER_GONE
    with pytest.raises(ValueError, match="no item"):
        tw.hosts.canvas_item(canvas, oval)


@pytest.mark.parametrize("whole_application", [False, True])
def test_destruction_is_quiet(root, label, make, whole_application):
    direct = tw.to(label, {"x": 99}, 1)
    nested = tw.to(make(label=label), {"label.bg": "red"}, 1)
    tw.update(0.1)
    (root if whole_application else label).destroy()
    tw.update(0.1)
    assert direct.reason is nested.reason is tw.Reason.OWNER_GONE


def test_a_destroyed_widget_is_not_kept_alive(root):
    label = tk.Label(root)
    tw.to(label, {"bg": "red"}, 1, loops=-1)
    tw.update(0.1)
    reference = weakref.ref(label)
    label.destroy()
    del label
    gc.collect()
    assert reference() is None


def test_the_loop_drives_and_then_sleeps(root, label, clock):
    with tw.attach(root, clock=clock):
        tween = tw.to(label, {"x": 110}, 1)
        root.update()
        clock.now += 1
        while not tween.done:
            root.tk.dooneevent()
        assert label.place_info()["x"] == "110"
        assert not root.tk.call("after", "info")


def test_frames_go_on_under_a_dialog_that_a_callback_opens_from_a_timer(root, label, clock):
    def ask():
        clock.now += 1
        root.wait_window(dialog)
        root.quit()

    dialog = tk.Toplevel(root)
    with tw.attach(root, clock=clock):
        tw.to(label, {"x": 110}, 1, on_complete=dialog.destroy)
        tw.after(0, lambda: root.after(0, ask))
        root.mainloop()
    assert label.place_info()["x"] == "110"


def test_closing_the_window_in_mid_tween_detaches(root, label):
    attachment = tw.attach(root)
    root.bind("<Destroy>", lambda event: None)
    tk.Label(root).destroy()
    assert attachment.attached
    tween = tw.to(label, {"x": 110}, 100, on_update=root.destroy)
    root.mainloop()
    assert (tween.done, attachment.attached) == (True, False)


@pytest.mark.parametrize("detaches_first", [False, True])
def test_nothing_keeps_a_closed_window_or_its_engine(root, detaches_first):
    window = tk.Toplevel(root)
    attachment = tw.attach(window, tw.Engine())
    left = [weakref.ref(each) for each in (window, attachment, attachment.engine)]
    if detaches_first:
        attachment.detach()
    window.destroy()
    del window, attachment
    gc.collect()
    assert [each() for each in left] == [None] * 3


def test_a_newer_widget_of_the_same_name_is_left_alone(root):
    tween = tw.to(tk.Label(root, name="toast"), {"width": 40}, 1)
    tw.update(0.1)
    newer = tk.Label(root, name="toast", width=3)
    tw.update(1)
    assert (tween.reason, newer["width"]) == (tw.Reason.OWNER_GONE, 3)


def test_a_named_font_is_animated_until_its_application_is_destroyed(root):
    tween = tw.to(font.nametofont("TkDefaultFont", root), {"size": 40}, 1, loops=-1)
    tw.update(0.1)
    gc.collect()
    tw.update(0.1)
    assert not tween.done
    root.destroy()
    tw.update(0.3)
    assert tween.reason is tw.Reason.OWNER_GONE


def test_a_ttk_padding_of_one_number(root):
    frame = ttk.Frame(root, padding=2)
    tw.to(frame, {"padding": 4}, 1)
    for _ in range(8):
        tw.update(0.125)
    assert str(frame["padding"][0]) == "4"


def test_the_range_and_step_of_a_spinbox_are_not_rounded(root):
    box = tk.Spinbox(root, to=9)
    tw.to(box, {"from_": -0.5, "increment": 0.5}).complete()
    assert (box["from"], box["increment"]) == (-0.5, 0.5)


def test_a_colour_may_be_a_css_function_with_no_alpha(label):
    tw.to(label, {"bg": "hsl(120 100% 25%)"}).complete()
    assert label["bg"] == "#008000"
    for end in ("transparent", "rgb(0 0 0 / 50%)"):
        with pytest.raises(ValueError, match="has no alpha"):
            tw.to(label, {"bg": end})


def play(seconds):
    for _ in range(round(seconds * 20)):
        tw.update(0.05)


TEXT = {"text": "Hello there"}
BOX = {"width": 80, "height": 50, "relief": "solid", "borderwidth": 1}


@pytest.mark.parametrize(
    ("cls", "options", "values"),
    [
        (tk.Label, TEXT, {"bg": "#c03070", "fg": "white", "padx": 9, "wraplength": 40}),
        (tk.Label, TEXT, {"width": 20, "height": 3, "underline": 2}),
        (tk.Button, TEXT, {"borderwidth": 6, "pady": 12}),
        (tk.Message, TEXT, {"padx": 12, "width": 150}),
        (tk.Frame, BOX, {"width": 30, "height": 90, "highlightthickness": 4}),
        (tk.Scale, {}, {"length": 60, "sliderlength": 10, "troughcolor": "red"}),
        (ttk.Label, TEXT, {"foreground": "red", "background": "blue", "padding": (9, 2)}),
        (ttk.Button, TEXT, {"width": 20, "padding": 12}),
        (ttk.Progressbar, {}, {"value": 40, "length": 150}),
    ],
)
def test_options_draw_as_configure_does(root, screen, draws_like_its_setter, cls, options, values):
    def make():
        for child in root.winfo_children():
            child.destroy()
        widget = cls(root, **options)
        widget.place(x=5, y=5)
        return widget

    draws_like_its_setter(make, lambda _: screen(root), values, lambda new: new.configure(values))


@pytest.mark.parametrize(
    ("shape", "options", "values"),
    [
        ("rectangle", {"dash": (4, 4), "fill": "red"}, {"dashoffset": -3, "fill": "blue"}),
        ("arc", {"fill": "red"}, {"start": -40, "extent": 200, "width": 2.5}),
        ("line", {"arrow": "last"}, {"arrowshape": (9, 20, 9), "splinesteps": 3}),
    ],
)
def test_items_draw_as_itemconfigure_does(
    root, canvas, screen, draws_like_its_setter, shape, options, values
):
    def make():
        canvas.delete("all")
        return tw.hosts.canvas_item(canvas, canvas._create(shape, (10, 10, 90, 70), options))

    canvas.pack()
    draws_like_its_setter(
        make, lambda _: screen(root), values, lambda _: canvas.itemconfigure("all", values)
    )


def test_an_arc_ends_as_a_whole_ring(canvas):
    arc = canvas.create_arc(0, 0, 9, 9, extent=0)
    tw.to(tw.hosts.canvas_item(canvas, arc), {"extent": 360}).complete()
    assert float(canvas.itemcget(arc, "extent")) == pytest.approx(360, abs=0.01)


@pytest.mark.parametrize("of_root", [False, True])
def test_a_window_that_was_never_shown_starts_from_its_size(root, of_root):
    window = root if of_root else tk.Toplevel(root)
    window.withdraw()
    window.geometry("300x200")
    tw.to(window, {"width": 400}, 1)
    tw.update(0.5)
    window.update_idletasks()
    assert (window.geometry().partition("+")[0], window.state()) == ("350x200", "withdrawn")


def test_a_placed_size_is_negative_only_beside_a_fraction(label):
    label.place(relwidth=1, width=-10, height=20)
    tw.to(label, {"width": -50, "height": -20}, 1)
    tw.update(0.75)
    assert (label.place_info()["width"], label.place_info()["height"]) == ("-40", "0")


def test_a_natural_size_is_where_a_tween_starts(root):
    root.geometry("400x100")
    label = tk.Label(root, text="0" * 10 + "\n0")
    label.place(x=0)
    fraction = label.winfo_reqwidth() / 400
    tw.to(label, {"width": 20, "height": 4, "relwidth": 1}, 1)
    tw.update(0.5)
    assert (label["width"], label["height"]) == (15, 3)
    assert float(label.place_info()["relwidth"]) == pytest.approx((fraction + 1) / 2, abs=1e-3)


def yoyo(target, values):
    tw.to(target, values, 0.5, loop_type="yoyo", ease="quad.in_out")


def retriggered_yoyo(target, values):
    yoyo(target, values)
    play(0.3)
    yoyo(target, values)


def seek_back(target, values):
    tw.to(target, values, 1).seek(0.5).seek(0).kill()


def arrival(target, values):
    tw.from_(target, values, 1)


@pytest.mark.parametrize("motion", [yoyo, retriggered_yoyo, seek_back, arrival])
def test_motion_that_comes_home_puts_back_what_was_there(root, canvas, motion):
    themed, plain = ttk.Label(root, text="a"), tk.Label(root, text="a", bg="navy", padx="2m")
    plain.place(x=0)
    items = [canvas.create_oval(0, 0, 9, 9, fill=fill, tags="dots") for fill in ("red", "blue")]
    motion(themed, {"foreground": "red", "padding": 5, "width": 9})
    motion(plain, {"bg": "red", "padx": 20, "width": 9, "relheight": 1})
    motion(tw.hosts.canvas_item(canvas, "dots"), {"fill": "white"})
    play(1.5)
    assert [str(themed[name]) for name in ("foreground", "padding", "width")] == ["", "", ""]
    assert [str(plain[name]) for name in ("bg", "padx", "width")] == ["navy", "2m", "0"]
    assert plain.place_info()["relheight"] == ""
    assert [canvas.itemcget(item, "fill") for item in items] == ["red", "blue"]


def test_a_window_follows_its_children_again_after_a_punch(root):
    frame = tk.Frame(root, width=100, height=50)
    frame.pack()
    tw.punch(root, {"width": 30}, 1)
    play(1.5)
    frame.configure(width=150)
    root.update()
    assert root.winfo_width() == 150


def test_an_option_that_a_variable_overrules_goes_through_it(root):
    text, level = tk.StringVar(root, "a"), tk.DoubleVar(root, 10)
    label, bar = tk.Label(root, textvariable=text), ttk.Progressbar(root, variable=level)
    tw.to(label, {"text": "abc"}, 1, mix=tw.mix.text)
    tw.to(bar, {"value": 30}, 1)
    tw.update(0.5)
    assert (label["text"], text.get(), bar["value"], level.get()) == ("ab", "ab", 20, 20)


def test_what_can_have_no_effect_is_refused(root, label):
    frame = tk.Frame(root)
    tk.Label(frame).grid()
    label.place(relwidth=1)
    for target, values, reason in [
        (frame, {"width": 9}, r"grid_propagate\(False\)"),
        (label, {"width": 9}, "sizes it by relwidth"),
        (tk.Scale(root, state="disabled"), {"value": 9}, "disabled"),
        (ttk.Scale(root, state="disabled"), {"value": 1}, "disabled"),
        (ttk.Entry(root), {"background": "red"}, "fieldbackground"),
    ]:
        with pytest.raises(TypeError, match=reason):
            tw.to(target, values)
    frame.grid_propagate(False)
    tw.to(frame, {"width": 9}).complete()
    assert frame.winfo_reqwidth() == 9


def test_a_size_that_would_end_the_process_is_refused_or_held(root, label):
    face = font.Font(root, size=10)
    for target, values in [
        (root, {"width": 65536}),
        (label, {"width": 9000}),
        (label, {"padx": 40000}),
        (label, {"relwidth": 500}),
        (face, {"size": 9000}),
    ]:
        with pytest.raises(ValueError, match="too large for Tk"):
            tw.to(target, values)
    tw.to(label, {"width": 20}, 1, ease=lambda t: 4000 * t * (1 - t) + t)
    tw.update(0.5)
    root.update()
    assert 20_000 < label.winfo_width() < 2**15


def test_a_font_that_shrinks_away_does_not_jump_to_the_default_size(root):
    face = font.Font(root, size=10)
    tw.to(face, {"size": 0}).complete()
    assert face["size"] == 1


def test_the_programs_attributes_hide_nothing_of_tks(root, clock):
    class Board(tk.Canvas):
        keys = ("left", "right")

        def move(self):
            raise AssertionError

    board = Board(root, bg="black")
    board.place(x=0)
    oval = board.create_oval(0, 0, 9, 9)
    root.geometry("100x100")
    board.pos = board.type = board.coords = board.cget = board.background = board.place_info = 7
    root.size = root.after = root.bindtags = 7
    with tw.attach(root, clock=clock):
        tw.to(board, {"x": 5, "bg": "red", "pos": 8}).complete()
        tw.by(tw.hosts.canvas_item(board, oval), {"x": 3}).complete()
        tw.by(root, {"width": 5}).complete()
    root.update()
    assert (board.winfo_x(), tk.Misc.cget(board, "bg"), root.winfo_width()) == (5, "#ff0000", 105)
    assert (board.pos, board.background, tk.Canvas.coords(board, oval)[0]) == (8, 7, 3)


@pytest.mark.parametrize("values", [{"item.fill": "blue"}, {"item.width": 9}, {"item.y": 9}])
def test_a_deleted_item_along_a_path_ends_an_endless_tween(canvas, make, values):
    oval = canvas.create_oval(0, 0, 5, 5, fill="red")
    owner = make(item=tw.hosts.canvas_item(canvas, oval))
    tween = tw.to(owner, values, 1, loops=-1)
    tw.update(0.1)
    canvas.delete(oval)
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE


@pytest.fixture
def stroke(root):
    canvas = tk.Canvas(root)
    item = tw.hosts.canvas_item(canvas, canvas.create_line(0, 0, 10, 20))
    return item, lambda *coords: canvas.coords(item.item, *coords)


def test_the_newer_of_pos_and_coords_wins(stroke):
    item, coords = stroke
    reshape = tw.to(item, {"coords": (40, 40, 90, 100)}, 2)
    tw.update(1)
    move = tw.to(item, {"pos": (0, 100)}, 0.5)
    tw.update(2)
    assert (reshape.reason, coords()) == (tw.Reason.REPLACED, [0, 100, 30, 140])
    move = tw.to(item, {"pos": (50, 50)}, 2)
    tw.to(item, {"coords": (1, 2, 3, 4)}, 1)
    tw.update(2)
    assert (move.reason, coords()) == (tw.Reason.REPLACED, [1, 2, 3, 4])


def test_x_takes_only_its_own_half_of_the_coords(stroke):
    item, coords = stroke
    tw.to(item, {"coords": (80, 40, 99, 100)}, 2)
    tw.to(item, {"x": 30}, 1)
    for _ in range(4):
        tw.update(0.5)
    assert coords() == [30, 40, 40, 100]


def test_an_offset_of_pos_lies_over_a_change_of_shape(stroke):
    item, coords = stroke
    tw.to(item, {"coords": (0, 0, 50, 60)}, 1)
    tw.by(item, {"pos": (8, 4)}, 1)
    tw.update(0.5)
    assert coords() == [4, 2, 34, 42]
    tw.update(0.5)
    assert coords() == [8, 4, 58, 64]


def test_an_offset_moves_all_of_a_tag_and_a_line_that_grows(stroke):
    item, coords = stroke
    other = item.canvas.create_line(5, 5, 6, 6)
    item.canvas.addtag_all("both")
    tw.by(tw.hosts.canvas_item(item.canvas, "both"), {"x": 8}, 1)
    tw.update(0.5)
    coords(*coords(), 4, 50)
    tw.update(0.5)
    assert (coords(), item.canvas.coords(other)) == ([8, 0, 18, 20, 8, 50], [13, 5, 14, 6])


def test_a_move_ends_exactly_though_a_callback_moves_the_item(stroke):
    item, coords = stroke

    def shove():
        item.canvas.move(item.item, 100, 100)

    tw.to(item, {"pos": (8, 8)}, 1, delay=1, on_start=shove)
    tw.update(2)
    assert coords() == [8, 8, 18, 28]
