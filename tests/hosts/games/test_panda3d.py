import pickle

import pytest

import tweenery as tw

core = pytest.importorskip("panda3d.core", exc_type=ImportError)


@pytest.fixture(scope="module")
def base():
    core.load_prc_file_data("", "window-type none\naudio-library-name null")
    from direct.showbase.ShowBase import ShowBase

    base = ShowBase()
    yield base
    base.destroy()


@pytest.fixture
def node():
    return core.NodePath("root").attach_new_node("node")


@pytest.mark.parametrize("name", ["LVector3f", "LPoint3f", "LVecBase3d", "LPoint2d", "LVector4f"])
def test_vectors_keep_their_types_and_take_lists(make, name):
    cls = getattr(core, name)
    thing = make(v=cls(0))
    tw.to(thing, {"v": [3] * len(thing.v)}, 1)
    tw.update(0.5)
    assert (thing.v, type(thing.v)) == (cls(1.5), cls)


def test_an_integer_vector_rounds(make):
    thing = make(v=core.LVector2i(0, 0))
    tw.to(thing, {"v": (21.8, -21.8)}, 1)
    tw.update(0.5)
    assert tuple(thing.v) == (11, -11)


@pytest.mark.parametrize("name", ["Quat", "LRotationf", "LOrientationf", "LQuaterniond"])
def test_quaternions_turn_at_an_even_rate(make, name):
    cls = getattr(core, name)
    thing, end = make(q=cls()), cls()
    thing.q.set_hpr((0, 0, 0))
    end.set_hpr((120, 0, 0))
    tw.to(thing, {"q": end}, 1)
    tw.update(0.25)
    assert (tuple(thing.q.get_hpr()), type(thing.q)) == (pytest.approx((30, 0, 0), abs=1e-3), cls)


def test_a_quaternions_misleading_lane_names_are_refused(node):
    with pytest.raises(TypeError, match="x is the real part"):
        tw.to(node, {"quat.x": 1})


def test_a_transform_is_reached_by_its_usual_names(node):
    tw.to(node, {"pos": [2, 4, 6], "h": 90, "hpr.y": 20, "scale": 3}, 1)
    tw.update(0.5)
    assert (node.get_pos(), node.get_hpr(), node.get_scale()) == ((1, 2, 3), (45, 10, 0), (2, 2, 2))


def test_a_node_turns_by_quaternion(node):
    end = core.Quat()
    end.set_hpr((120, 0, 0))
    tw.to(node, {"quat": end}, 1)
    tw.update(0.25)
    assert node.get_h() == pytest.approx(30, abs=1e-3)


def test_a_node_grows_from_a_scale_of_zero(node):
    node.set_scale(0)
    tw.to(node, {"scale": 1, "x": 2}, 1)
    tw.update(0.5)
    assert (node.get_sx(), node.get_x()) == (0.5, 1)


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        ({"pos": (float("nan"), 0, 0)}, "finite"),
        ({"color": (255, 128, 0)}, "divide them by 255"),
        ({"mat": core.Mat4()}, "animate pos, quat and scale"),
    ],
)
def test_what_cannot_be_shown_is_refused_at_the_call(node, ends, message):
    with pytest.raises((TypeError, ValueError), match=message):
        tw.to(node, ends)


@pytest.mark.parametrize("tint", ["color_scale", "colorScale"])
@pytest.mark.parametrize("fade", ["sa", "alpha_scale", "alphaScale", "color_scale.a"])
def test_a_tint_and_a_fade_run_together(node, tint, fade):
    tw.to(node, {fade: 0}, 1)
    tw.to(node, {tint: (3, 0, 1)}, 1)
    tw.update(0.5)
    assert tuple(node.get_color_scale()) == (2, 0.5, 1, 0.5)


def test_colours_take_text_are_clamped_and_log_nothing(node, capfd):
    tw.to(node, {"color": "#ff0000", "color_scale": "#00ff0000"}, 1, ease="back.out")
    tw.update(0.6)
    assert (node.get_color(), node.get_color_scale()) == ((1, 0, 0, 1), (0, 1, 0, 0))
    assert capfd.readouterr().err == ""


def test_a_flash_does_not_drift_for_the_coarse_steps_of_a_colour_scale(node):
    tw.by(node, {"sr": -1 / 3}, 1, loop_type="yoyo")
    for _ in range(120):
        tw.update(1 / 60)
    assert node.get_sr() == 1


def test_a_shake_of_a_float32_position_leaves_nothing_behind(node):
    node.set_pos(1000.1, 0.3, -7.7)
    home = tuple(node.get_pos())
    tw.shake(node, {"pos": 3}, 1)
    tw.punch(node, {"x": 0.1}, 0.5)
    for _ in range(61):
        tw.update(1 / 60)
    assert tuple(node.get_pos()) == home


def test_a_detached_node_goes_on_moving(node):
    tw.to(node, {"x": 8}, 1)
    tw.update(0.25)
    node.detach_node()
    tw.update(0.25)
    assert node.get_x() == 4


def test_two_removed_nodes_are_not_one_target():
    first, second = core.NodePath("first"), core.NodePath("second")
    timer = tw.after(1, owner=first)
    first.remove_node()
    second.remove_node()
    tw.kill(second)
    assert not timer.done


def test_all_wrappers_of_a_node_are_one_target(node, engine):
    root = node.get_parent()
    first = tw.to(root.find("node"), {"x": 10}, 1)
    tw.to(root.find("node"), {"pos": (-10, 0, 0)}, 1)
    tw.update(0.5)
    assert (first.reason, node.get_x()) == (tw.Reason.REPLACED, -5)
    tw.kill(node)
    assert len(engine) == 0


def test_removing_a_node_ends_its_tweens_and_those_it_owns(node, capfd):
    bystander = core.NodePath("bystander")
    own = tw.to(node, {"x": 10}, 1)
    owned = tw.to(node.attach_new_node("child"), {"h": 360}, 1, loops=-1, owner=node)
    other = tw.to(bystander, {"x": 10}, 1)
    node.remove_node()
    tw.update(0.5)
    assert (own.reason, owned.reason, other.reason) == (*[tw.Reason.OWNER_GONE] * 2, None)
    assert capfd.readouterr().err == ""


def test_gui_options_are_properties_until_the_widget_is_destroyed(base):
    from direct.gui.DirectGui import DirectButton

    button = DirectButton(text="go", frameColor=(0, 0, 0, 1), text_fg=(0, 0, 0, 1))
    ends = {"frameColor": (1, 0, 0), "text_fg": "#0000ff", "pos": (1, 0, 1)}
    fade = tw.to(button, ends, 1, ease="back.out")
    tw.update(0.6)
    assert (tuple(button["frameColor"]), button.component("text2").fg) == (
        (1, 0, 0, 1),
        (0, 0, 1, 1),
    )
    assert button.get_x() > 1
    button.destroy()
    tw.update(0.1)
    assert fade.reason is tw.Reason.OWNER_GONE


def test_onscreen_text_moves_as_a_node(base):
    from direct.gui.OnscreenText import OnscreenText

    text = OnscreenText("hello")
    tw.to(text, {"pos": (1, 0, 1), "scale": 2, "alpha_scale": 0}, 1)
    tw.update(0.5)
    assert (text.get_pos(), text.get_sx(), text.get_sa()) == ((0.5, 0, 0.5), 1.5, 0.5)


@pytest.mark.parametrize("host", [lambda base: base, lambda base: base.taskMgr])
def test_attach_runs_on_the_frame_clock_and_detaches(base, node, host):
    clock = core.ClockObject.get_global_clock()
    clock.mode = core.ClockObject.M_slave
    move = tw.to(node, {"x": 100}, 1)
    with tw.attach(host(base)):
        for clock.dt in (5, 0.25):
            base.taskMgr.step()
        assert node.get_x() == 25
    assert (move.reason, base.taskMgr.hasTaskNamed("tweenery")) == (tw.Reason.KILLED, False)


def test_removing_the_task_detaches(base):
    attachment = tw.attach(base)
    base.taskMgr.remove("tweenery")
    assert not attachment.attached


def test_a_callback_can_detach(base):
    attachment = tw.attach(base)
    tw.after(0, attachment.detach)
    base.taskMgr.step()
    assert not base.taskMgr.hasTaskNamed("tweenery")


@pytest.mark.parametrize(
    ("build", "name"),
    [
        (lambda: core.PointLight("lamp"), "color"),
        (lambda: core.PointLight("lamp"), "attenuation"),
        (lambda: core.Fog("fog"), "color"),
        (core.PerspectiveLens, "film_offset"),
    ],
)
def test_a_lane_of_a_constant_vector_is_written_through_its_holder(build, name):
    holder = build()
    tw.to(holder, {f"{name}[0]": 0.25}, 1)
    tw.update(1)
    assert getattr(holder, name)[0] == 0.25


def test_the_density_of_fog_stops_at_its_limits():
    fog = core.Fog("fog")
    tw.to(fog, {"exp_density": 0}, 1, ease="back.out")
    tw.update(0.6)
    assert fog.exp_density == 0


def test_a_text_on_a_path_may_be_destroyed_before_the_first_update(base, make):
    from direct.gui.OnscreenText import OnscreenText

    text = OnscreenText("hit")
    tween = tw.to(make(text=text), {"text.fg": (1, 0, 0, 1)}, 1)
    text.destroy()
    tw.update(0.1)
    assert tween.reason is tw.Reason.OWNER_GONE


@pytest.mark.parametrize("name", ["color", "color_scale"])
def test_a_colour_fades_to_transparent_in_its_own_hue(node, name):
    tw.to(node, {name: "hsl(30 100% 50%)"}).complete()
    tw.to(node, {name: "transparent"}, 1)
    tw.update(0.5)
    assert tuple(getattr(node, f"get_{name}")()) == (1, 0.5, 0, 0.5)


def test_cutting_out_an_ancestor_ends_what_is_endless_or_owned(node):
    child, moved, stashed = (node.attach_new_node(name) for name in "abc")
    grandchild = child.attach_new_node("d")
    spins = [tw.to(each, {"h": 360}, 1, loops=-1) for each in (grandchild, moved, stashed)]
    timer, fade = tw.after(9, owner=child), tw.to(child, {"x": 8}, 1)
    tw.update(0.25)
    moved.reparent_to(core.NodePath("another scene"))
    stashed.stash_to(node.get_parent())
    node.get_parent().reparent_to(core.NodePath("a new top"))
    tw.update(0.25)
    node.remove_node()
    tw.update(9)
    assert [spin.reason for spin in spins] == [tw.Reason.OWNER_GONE, None, None]
    assert (timer.reason, fade.reason) == (tw.Reason.OWNER_GONE, tw.Reason.COMPLETED)


@pytest.mark.parametrize(
    "cut",
    [
        lambda root: root.find("node").remove_node(),
        lambda root: root.get_children().detach(),
        lambda root: root.node().remove_all_children(),
    ],
)
@pytest.mark.parametrize("is_added_late", [False, True])
def test_cutting_out_a_node_by_another_wrapper_ends_what_is_endless_or_owned(
    engine, cut, is_added_late
):
    root, shots = core.NodePath("root"), []
    node = core.NodePath("node") if is_added_late else root.attach_new_node("node")
    spin = tw.to(node, {"h": 360}, 1, loops=-1)
    gun = tw.every(1, lambda: shots.append(node.get_h()), owner=node)
    node.reparent_to(root)
    tw.update(1.25)
    cut(root)
    tw.update(1)
    assert (spin.reason, gun.reason) == (tw.Reason.OWNER_GONE, tw.Reason.OWNER_GONE)
    assert (len(shots), node.get_h(), len(engine)) == (1, 90, 0)


@pytest.mark.parametrize("how", ["stashed", "hidden", "back in time", "paused", "begun outside"])
def test_a_node_that_is_put_aside_goes_on_spinning(node, how):
    root = node.get_parent()
    if how == "begun outside":
        node.detach_node()
    spin = tw.to(node, {"h": 360}, 1, loops=-1)
    tw.update(0.25)
    {"stashed": node.stash, "hidden": node.hide}.get(how, node.detach_node)()
    if how == "paused":
        spin.pause()
    if how != "back in time":
        tw.update(1)
    node.reparent_to(root)
    spin.resume()
    tw.update(0.25)
    assert (spin.reason, node.get_h()) == (None, 180)


def test_what_is_unset_starts_from_its_default():
    text = core.TextNode("text")
    tw.to(text, {"text_color": (1, 0, 0, 1), "text_scale": 3}, 1)
    tw.update(0.5)
    assert (tuple(text.text_color), text.text_scale) == ((1, 0.5, 0.5, 1), 2)


@pytest.fixture(scope="module")
def picture():
    """Draws a node in software, with no window."""
    pipe = core.GraphicsPipeSelection.get_global_ptr().make_pipe(
        "TinyOffscreenGraphicsPipe", "p3tinydisplay"
    )
    engine = core.GraphicsEngine(pipe)
    buffer = engine.make_output(
        *(pipe, "buffer", 0, core.FrameBufferProperties.get_default()),
        *(core.WindowProperties.size(48, 48), core.GraphicsPipe.BF_refuse_window),
    )
    region, camera = buffer.make_display_region(), core.NodePath(core.Camera("camera"))
    region.camera = camera

    def take(node):
        camera.reparent_to(node.get_top())
        engine.render_frame()
        return bytes(buffer.get_screenshot().get_ram_image())

    yield take
    engine.remove_all_windows()


def card():
    node = core.NodePath("scene").attach_new_node(core.CardMaker("card").generate())
    node.set_y(5)
    return node


@pytest.mark.parametrize(
    ("name", "end"),
    [
        *[(name, 0.25) for name in ("x", "z", "sx", "scale", "shxz", "sr", "sa", "alpha_scale")],
        *[(name, (1, 0, 0, 0.5)) for name in ("color", "color_scale")],
        *[("pos", (-1, 9, 0)), ("hpr", (0, 0, 30)), ("h", 60), ("quat", (0.8, 0, 0.6, 0))],
    ],
)
def test_the_picture_is_that_of_pandas_own_setter(picture, name, end):
    ours, theirs = card(), card()
    before = picture(ours)
    tw.to(ours, {name: end}, 1, ease="back.out")
    for _ in range(4):
        tw.update(0.3)
    theirs.set_transparency(True)
    getattr(theirs, f"set_{name}")(end)
    assert before != picture(ours) == picture(theirs)


@pytest.mark.parametrize("mode", [None, "M_none", "M_dual"])
def test_a_flash_leaves_the_transparency_as_it_was(node, mode):
    if mode:
        node.set_transparency(getattr(core.TransparencyAttrib, mode))
    before = node.get_state().get_attrib(core.TransparencyAttrib)
    tw.to(node, {"sa": 0}, 1, loop_type="yoyo")
    for _ in range(4):
        tw.update(0.5)
    assert node.get_state().get_attrib(core.TransparencyAttrib) == before


@pytest.fixture
def flat(base):
    """Makes a thing of some kind in a 2D scene of its own, in view of the `picture` camera."""
    from direct.gui import DirectGui as gui
    from direct.gui.OnscreenText import OnscreenText

    def words(color=None):
        text = core.TextNode("words")
        text.text = "Hi"
        if color:
            text.text_color = color
        return core.NodePath(text)

    def line():
        segments = core.LineSegs()
        segments.draw_to(0, 0, 0)
        segments.draw_to(1, 0, 1)
        return core.NodePath(segments.create())

    makers = {
        "button": lambda: gui.DirectButton(text="go"),
        "frame": lambda: gui.DirectFrame(frameSize=(-1, 1, -1, 1)),
        "entry": lambda: gui.DirectEntry(initialText="ab"),
        "onscreen": lambda: OnscreenText("Hi", scale=1),
        "words": words,
        "green words": lambda: words((0, 1, 0, 1)),
        "line": line,
    }

    def make(kind):
        stage, thing = core.NodePath("render2d").attach_new_node("stage"), makers[kind]()
        stage.set_y(5)
        stage.set_depth_test(False)
        thing.reparent_to(stage)
        return thing

    return make


@pytest.mark.parametrize(
    "kind", ["button", "frame", "entry", "onscreen", "words", "green words", "line"]
)
def test_a_colour_is_refused_just_where_pandas_own_setter_would_show_nothing(flat, picture, kind):
    ours, theirs = flat(kind), flat(kind)
    before = picture(theirs)
    theirs.set_color((1, 0, 0, 1))
    if picture(theirs) == before:
        assert kind in ("button", "onscreen", "green words", "line")
        with pytest.raises(TypeError, match="has a colour of its own"):
            tw.to(ours, {"color": "red"})
    else:
        tw.to(ours, {"color": "red"}).complete()
        assert picture(ours) == picture(theirs)


@pytest.mark.parametrize("kind", ["button", "onscreen", "words"])
@pytest.mark.parametrize(("depth", "height"), [("y", "z"), ("sy", "sz")])
def test_depth_is_refused_in_a_flat_scene(flat, node, kind, depth, height):
    tw.to(node, {depth: 2})
    with pytest.raises(TypeError, match=f"y points into the screen; animate '{height}'"):
        tw.to(thing := flat(kind), {depth: 2})
    thing.get_parent().set_h(90)  # Now it runs across the screen.
    assert tw.to(thing, {depth: 2}).complete().reason is tw.Reason.COMPLETED


def test_an_entrys_text_is_drawn_anew_or_refused(flat, picture):
    entry = flat("entry")
    before = picture(entry)
    tw.to(entry, {"text_scale": (0.5, 0.5)}).complete()
    assert picture(entry) != before
    with pytest.raises(TypeError, match="keep the colour"):
        tw.to(entry, {"text_fg": "red"})


@pytest.mark.parametrize("angle", ["hpr", "h"])
@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_of_a_quaternion_and_an_angle_wins(node, angle, order):
    turn = core.Quat()
    turn.set_hpr((40, 0, 0))
    ends = [({"quat": turn}, 40), ({angle: 80 if angle == "h" else (80, 0, 0)}, 80)]
    (old, _), (new, heading) = ends[::order]
    older = tw.to(node, old, 2)
    tw.update(0.5)
    tw.to(node.get_parent().find("node"), new, 1)
    tw.update(2)
    assert (older.reason, node.get_h()) == (tw.Reason.REPLACED, pytest.approx(heading, abs=1e-3))


def test_a_loaded_turn_is_still_replaced_by_a_quaternion(node):
    copy, turn = pickle.loads(pickle.dumps((node, tw.to(node, {"h": 90}, 2))))
    tw.to(copy, {"quat": (1, 0, 0, 0)}, 1)
    tw.update(2)
    assert (turn.reason, copy.get_h(), node.get_h()) == (tw.Reason.REPLACED, 0, 90)


def test_a_node_that_has_been_detached_can_be_put_back_as_it_was(node):
    tw.to(node, {"h": 360}, 1, loops=-1)
    tw.update(0.25)
    node.detach_node()
    tw.kill(node, restore=True)
    assert node.get_h() == 0
