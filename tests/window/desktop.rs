//! The game on a virtual screen of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::homes::Machine;
use crate::screen;

/// Far longer than anything takes, even with software rendering on a busy machine.
const PATIENCE: Duration = Duration::from_secs(150);
pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_taoyuan");
const SCREEN: &str = "1024x640";
const POLL: Duration = Duration::from_millis(40);

/// Software rendering takes every core, so tests take turns.
pub(crate) fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process that ends with the test.
pub(crate) struct Owned(pub(crate) Child);

impl Drop for Owned {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    game: std::cell::RefCell<Owned>,
    _server: Owned,
    display: String,
    folder: tempfile::TempDir,
}

impl Desktop {
    pub(crate) fn start(args: &[&str]) -> Self {
        Self::start_with(Command::new(PROGRAM), args)
    }

    pub(crate) fn start_on(machine: &Machine, args: &[&str]) -> Self {
        Self::start_with(machine.command(PROGRAM), args)
    }

    /// On a screen of this size, with no size given to the game.
    pub(crate) fn start_sized(screen: &str, scale: &str, args: &[&str]) -> Self {
        let desktop = Self::launch(Command::new(PROGRAM), screen, args, |game| {
            _ = game.env("WINIT_X11_SCALE_FACTOR", scale)
        });
        desktop.focused()
    }

    pub(crate) fn start_with(mut game: Command, args: &[&str]) -> Self {
        game.args(["--size", SCREEN]);
        Self::launch(game, SCREEN, args, |_| ()).focused()
    }

    fn focused(self) -> Self {
        self.frames(1);
        // With no window manager, nothing else gives the window the keyboard.
        self.xdotool(&["search", "--sync", "--name", "Taoyuan", "windowfocus"]);
        self
    }

    /// For a run that ends by itself. It gives what was printed.
    pub(crate) fn run(args: &[&str]) -> String {
        let desktop =
            Self::launch(Command::new(PROGRAM), SCREEN, args, |game| _ = game.args(["--size", SCREEN]));
        desktop.wait_for_exit();
        std::fs::read_to_string(desktop.data_folder().join("output")).unwrap()
    }

    /// For a run that cannot start in this environment. It gives the exit status and standard error.
    pub(crate) fn fail(variables: &[(&str, &str)]) -> (Option<i32>, String) {
        let desktop = Self::launch(Command::new(PROGRAM), SCREEN, &[], |game| {
            _ = game.envs(variables.iter().copied()).stderr(Stdio::piped())
        });
        let game = &mut desktop.game.borrow_mut().0;
        let said = std::io::read_to_string(game.stderr.take().unwrap()).unwrap();
        assert!(!desktop.data_folder().join("reports").exists(), "it counts as a crash");
        (game.wait().unwrap().code(), said)
    }

    fn launch(mut game: Command, screen: &str, args: &[&str], adjust: impl FnOnce(&mut Command)) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", &format!("{screen}x24"), "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Owned(server.expect("Xvfb is needed; scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb did not start")
            .unwrap();
        let (display, folder) = (format!(":{number}"), tempfile::tempdir().unwrap());

        game.args(args).arg("--probe").arg(folder.path().join("probe.json"));
        if !args.contains(&"--data-dir") {
            game.arg("--data-dir").arg(folder.path());
        }
        game.env("DISPLAY", &display).env("XDG_RUNTIME_DIR", folder.path()).env_remove("WAYLAND_DISPLAY");
        // So that no file chooser opens on the real desktop.
        game.env_remove("DBUS_SESSION_BUS_ADDRESS");
        game.stdout(std::fs::File::create(folder.path().join("output")).unwrap());
        adjust(&mut game);
        Self { game: Owned(game.spawn().unwrap()).into(), _server: server, display, folder }
    }

    pub(crate) fn data_folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn xdotool(&self, args: &[&str]) {
        let status = Command::new("xdotool").args(args).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is needed; scripts/test installs it").success());
    }

    fn wait<T>(&self, what: &str, mut look: impl FnMut(&Value) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            let exit = self.game.borrow_mut().0.try_wait().unwrap();
            let text = std::fs::read_to_string(self.folder.path().join("probe.json")).unwrap_or_default();
            if let Some(found) = look(&serde_json::from_str(&text).unwrap_or_default()) {
                return found;
            }
            assert!(exit.is_none() && started.elapsed() < PATIENCE, "no {what} (exit: {exit:?}) in {text}");
            sleep(POLL);
        }
    }

    /// Waits for the window to draw this many more frames, and wakes it if it must.
    pub(crate) fn frames(&self, count: u64) {
        let first = self.frame();
        self.wait("further frame", |sight| {
            if sight["facts"]["rest"] == "asleep" {
                self.xdotool(&["mousemove_relative", "1", "0"]);
                self.xdotool(&["mousemove_relative", "--", "-1", "0"]);
            }
            sight["frame"].as_u64().filter(|&frame| frame >= first + count)
        });
    }

    pub(crate) fn frame(&self) -> u64 {
        self.wait("frame", |sight| sight["frame"].as_u64())
    }

    /// Moves the pointer to the first control whose name begins so, once its dialog has settled.
    pub(crate) fn point_at(&self, name: &str) {
        let find = |sight: &Value| {
            Some(sight["controls"].as_object()?.iter().find(|(key, _)| key.starts_with(name))?.1.clone())
        };
        self.wait(name, find);
        self.frames(3);
        let at = self.wait(name, find);
        self.xdotool(&["mousemove", &at[0].to_string(), &at[1].to_string()]);
        self.frames(2);
    }

    pub(crate) fn click(&self, name: &str) {
        self.point_at(name);
        self.xdotool(&["click", "1"]);
        if !["menu-quit", "host-closing-go", "data-import-go"].contains(&name) {
            self.frames(3);
        }
    }

    pub(crate) fn right_click(&self, name: &str) {
        self.point_at(name);
        self.xdotool(&["click", "3"]);
        self.frames(3);
    }

    pub(crate) fn drag(&self, from: &str, to: &str) {
        let goal = self.wait(to, |sight| sight["controls"].get(to).cloned());
        self.drag_with(from, &["mousemove", &goal[0].to_string(), &goal[1].to_string()]);
    }

    pub(crate) fn drag_by(&self, from: &str, rightwards: u16) {
        self.drag_with(from, &["mousemove_relative", &rightwards.to_string(), "0"]);
    }

    fn drag_with(&self, from: &str, movement: &[&str]) {
        self.point_at(from);
        for step in [&["mousedown", "1"], &["mousemove_relative", "0", "20"][..], movement, &["mouseup", "1"]]
        {
            self.xdotool(step);
            self.frames(3);
        }
    }

    /// Starts the program a second time on the same data folder, from this working folder, and sees it end.
    pub(crate) fn start_again(&self, from: &str, args: &[&str]) {
        let mut second = Command::new(PROGRAM);
        second.arg("--data-dir").arg(self.data_folder()).args(args).current_dir(from);
        // With no display, a window of its own would be a failure.
        assert!(second.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").status().unwrap().success());
    }

    /// Waits until the window's left, top, width and height are so.
    pub(crate) fn wait_for_place(&self, place: [i32; 4]) {
        self.wait(&format!("window at {place:?}"), |_| (screen::place(&self.display) == place).then_some(()));
    }

    pub(crate) fn wait_for_setting(&self, part: &str) {
        self.wait_for_settings(part, true);
    }

    pub(crate) fn wait_for_no_setting(&self, part: &str) {
        self.wait_for_settings(part, false);
    }

    fn wait_for_settings(&self, part: &str, have_it: bool) {
        let read = || std::fs::read_to_string(self.data_folder().join("settings.ron")).ok();
        self.wait(part, |_| read().filter(|settings| settings.contains(part) == have_it));
    }

    /// Waits until the screen has this colour at a point.
    pub(crate) fn wait_for_pixel(&self, [x, y]: [i16; 2], is_right: impl Fn([u8; 3]) -> bool) {
        self.wait("pixel", |_| is_right(screen::pixel(&self.display, x, y)).then_some(()));
    }

    /// As its close button does.
    pub(crate) fn close_window(&self) {
        screen::ask_to_close(&self.display);
    }

    pub(crate) fn drop_file(&self, path: &Path) {
        screen::drop_file(&self.display, path);
    }

    /// Waits until the middle of a control has this colour on the screen, or until it has not.
    pub(crate) fn wait_for_colour(&self, name: &str, colour: [u8; 3], has: bool) {
        self.wait(&format!("{name} with {colour:?}: {has}"), |sight| {
            let [x, y] = serde_json::from_value(sight["controls"][name].clone()).ok()?;
            let seen = screen::pixel(&self.display, x, y);
            (seen.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) < 20) == has).then_some(())
        });
    }

    pub(crate) fn wait_for_fact(&self, name: &str, part: &str) -> String {
        self.wait(part, |sight| {
            Some(sight["facts"][name].as_str().filter(|fact| fact.contains(part))?.to_owned())
        })
    }

    pub(crate) fn wait_for_exit(&self) {
        let status = self.wait("exit", |_| self.game.borrow_mut().0.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }

    /// Waits for the game to exit cleanly, and gives the settings that it left.
    pub(crate) fn finish(self) -> String {
        self.wait_for_exit();
        std::fs::read_to_string(self.folder.path().join("settings.ron")).unwrap()
    }
}
