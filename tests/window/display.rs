use std::time::Duration;

use crate::support::desktop::{Desktop, key};
use crate::support::sandbox::{Running, Sandbox, in_repository, until};
use crate::*;

on_both_graphics!(
    keys_answer_to_hover,
    a_waiting_window_stops_painting_yet_repaints_when_uncovered,
    the_classic_layout_fits_a_full_hd_window_sharp_and_clickable,
    a_theme_replaces_just_the_pictures_it_has,
    a_phone_shaped_window_keeps_the_round_and_the_theme,
);

fn keys_answer_to_hover(graphics: Graphics) {
    let (_game, desktop, _sandbox) = open_on(graphics, "ox", "");
    let resting = desktop.pixels((100, 300, 32, 32));
    desktop.point_at(key('a'));
    until("the key to light up", || desktop.pixels((100, 300, 32, 32)) != resting);
    desktop.point_at((500, 220));
    until("the key to rest", || desktop.pixels((100, 300, 32, 32)) == resting);
}

fn a_waiting_window_stops_painting_yet_repaints_when_uncovered(graphics: Graphics) {
    let (_game, desktop, _sandbox) = open_on(graphics, "ox", "");
    // Above and below the score, which may be yet to show.
    let picture = || [(0, 0, 1000, 200), (0, 240, 1000, 210)].map(|area| desktop.pixels(area));
    let wander_outside = || {
        for step in 0..20 {
            desktop.point_at((1500 + step, 800));
        }
    };
    for uncover in [Desktop::cover_and_uncover, Desktop::hide_and_show] {
        until("stillness", || {
            desktop.frames_after(Duration::from_millis(300), wander_outside).is_empty()
        });
        let before = picture();
        uncover(&desktop);
        until("a repaint", || picture() == before);
    }
}

fn the_classic_layout_fits_a_full_hd_window_sharp_and_clickable(graphics: Graphics) {
    let (game, desktop, _sandbox) = open_on(graphics, "ox", "--layout classic");
    desktop.resize(1920, 1080);
    let place =
        |(x, y): (i16, i16)| ((f32::from(x) * 1.92) as i16, 108 + (f32::from(y) * 1.92) as i16);
    until("the larger scene", || desktop.pixel(1919, place((0, 192)).1) == GROUND_LINE);
    let (x, y) = place((100, 266));
    assert!(
        desktop.pixel(x, y) == WHITE && desktop.pixel(x - 1, y)[2] < 60,
        "a box's edge is sharp"
    );
    desktop.click(place(key('o')));
    desktop.click(place(key('x')));
    game.wait_for("You win!", 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_dense_screen_the_window_opens_twice_as_large() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    desktop.set_resources("Xft.dpi: 192\n");
    let game = desktop.open(&mut sandbox.command("list.txt"));
    until("the doubled scene", || desktop.pixel(1999, 380) == GROUND_LINE);
    for (x, y) in [key('o'), key('x')] {
        desktop.click((2 * x, 2 * y));
    }
    game.wait_for("You win!", 1);
}

fn a_theme_replaces_just_the_pictures_it_has(graphics: Graphics) {
    let mut desktop = Desktop::start();
    desktop.graphics = graphics;
    let sandbox = Sandbox::with_list("ox");
    sandbox.write("theme/B.BMP", std::fs::read(in_repository("assets/theme/b.bmp")).unwrap());
    for (file, colour) in
        [("banana_tree.png", [0, 0, 255]), ("banana.bmp", [255, 0, 0]), ("a.bmp", [0, 255, 0])]
    {
        image::RgbImage::from_pixel(32, 32, image::Rgb(colour))
            .save(sandbox.path("theme").join(file))
            .unwrap();
    }
    let _game = desktop.open(&mut sandbox.command("list.txt --theme theme"));
    assert_eq!([desktop.pixel(100, 0), desktop.pixel(100, 189)], [[0, 0, 255]; 2]);
    assert_eq!([desktop.pixel(125, 65), desktop.pixel(124, 65)], [[255, 0, 0], [0, 0, 255]]);
    assert_eq!(desktop.pixels((100, 300, 32, 32)), [[0, 255, 0]; 1024]);
    assert_eq!(desktop.pixel(key('c').0 - 13, 316), [255, 216, 61]);
}

#[test]
#[ignore = "needs Xvfb"]
fn where_no_window_opens_one_line_says_why_and_the_game_is_played_as_text() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    // Found first, these stand in for libraries that are not installed.
    for library in ["libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"] {
        sandbox.write(&format!("no-gl/{library}"), "");
    }
    for driver in ["libGLX_mesa.so.0", "libGLX_indirect.so.0", "libEGL_mesa.so.0"] {
        sandbox.write(&format!("no-driver/{driver}"), "");
    }
    for (variable, value, cause) in [
        ("LD_LIBRARY_PATH", "no-gl", "install libgl1."),
        ("LD_LIBRARY_PATH", "no-driver", "install libglx-mesa0 libgl1-mesa-dri"),
        ("LIBGL_DRIVERS_PATH", "no-driver", "install libglx-mesa0 libgl1-mesa-dri"),
        ("DISPLAY", "not a display", "does not answer"),
    ] {
        let mut command = sandbox.command("list.txt");
        let run =
            Running::start(desktop.attach(&mut command).env(variable, value)).finish_with("o\nx\n");
        // Mesa adds lines of its own about a missing driver.
        let ours: Vec<&str> =
            run.err.lines().filter(|line| !line.starts_with("libGL error")).collect();
        assert!(matches!(ours[..], [line] if line.contains(cause)), "{run:?}");
        assert!(run.status == Some(0) && run.out.contains("You win!"), "{run:?}");
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_option_and_f11_fill_the_screen_with_a_window_manager_and_without() {
    for has_manager in [true, false] {
        let desktop = Desktop::start();
        let sandbox = Sandbox::with_list("ox");
        let _manager = has_manager.then(|| desktop.start_window_manager());
        let game = Running::start(desktop.attach(&mut sandbox.command("list.txt --fullscreen")));
        desktop.point_at((600, 420));
        for size in [Desktop::SIZE, (1000, 450), Desktop::SIZE] {
            until("the window's new size", || desktop.size() == Some(size));
            // The window may have been hidden, and hears no key until it has the focus back.
            desktop.xdotool("sleep 1 keydown F11 sleep 0.1 keyup F11");
        }
        until("the usual size", || desktop.size() == Some((1000, 450)));
        desktop.xdotool("sleep 1 key o x");
        game.wait_for("You win!", 1);
    }
}

fn a_phone_shaped_window_keeps_the_round_and_the_theme(graphics: Graphics) {
    let mut desktop = Desktop::start();
    desktop.graphics = graphics;
    let sandbox = Sandbox::with_list("ox");
    let [tree, banana, key_x] = [[0, 0, 255], [255, 0, 0], [0, 255, 0]];
    std::fs::create_dir(sandbox.path("theme")).unwrap();
    for (file, colour) in [("banana_tree.png", tree), ("banana.png", banana), ("x.png", key_x)] {
        let picture = image::RgbImage::from_pixel(32, 32, image::Rgb(colour));
        picture.save(sandbox.path("theme").join(file)).unwrap();
    }
    let game = desktop.open(&mut sandbox.command("list.txt --theme theme"));
    desktop.click(key('o'));
    desktop.resize(360, 640);
    let places_of = |colour: Rgb| -> Vec<(i16, i16)> {
        let pixels = desktop.pixels((0, 0, 360, 640)).into_iter().enumerate();
        let found = pixels.filter(|&(_, pixel)| pixel == colour);
        found.map(|(at, _)| ((at % 360) as i16, (at / 360) as i16)).collect()
    };
    until("a key of 44 pixels", || places_of(key_x).len() >= 44 * 44);
    assert!(!places_of(tree).is_empty() && !places_of(banana).is_empty());
    let (left, top) = places_of(key_x)[0];
    desktop.click((left + 40, top + 40));
    game.wait_for("You win!", 1);
}

#[test]
#[ignore = "needs Xvfb and glxinfo"]
fn the_two_graphics_have_different_renderers_and_paint_the_same_round() {
    let pictures = [(Graphics::Software, "llvmpipe"), (Graphics::Card, "Graphics card")].map(
        |(graphics, renderer)| {
            let (_game, desktop, sandbox) = open_on(graphics, "oxen", "");
            let about =
                Running::start(desktop.attach(&mut sandbox.program("glxinfo"))).finish().out;
            assert!(about.contains(&format!("OpenGL renderer string: {renderer}")), "{about}");
            desktop.press("o z Escape");
            until("the menu", || is_menu_open(&desktop));
            desktop.press("Escape x");
            until("two letters", || boxes(&desktop) == "##__");
            until("rest", || desktop.frames_after(Duration::from_millis(700), || ()).is_empty());
            desktop.pixels((0, 0, 1000, 450))
        },
    );
    assert!(pictures[0] == pictures[1]);
}
