//! Typing through an input method, such as pinyin. bevy_egui switches it on only while a text field has the keyboard,
//! so the table's keys never go to it.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use bevy_egui::input::{EguiContextImeState, process_ime_system};
use bevy_egui::output::process_output_system;
use bevy_egui::{EguiOutput, EguiPreUpdateSet};

pub(crate) fn plugin(app: &mut App) {
    let as_they_come = (hide_taken_keys, count_in_characters);
    app.add_systems(PreUpdate, as_they_come.before(InputSystems).before(EguiPreUpdateSet::ProcessInput));
    app.add_systems(PostUpdate, point_at_caret.after(process_output_system).before(process_ime_system));
}

/// Windows reports a key that the input method has taken as `Process`, but with its place on the keyboard.
/// By that, Backspace would also delete from the field, Enter send it and Esc leave the screen.
fn hide_taken_keys(mut keys: MessageMutator<KeyboardInput>, states: Query<&EguiContextImeState>) {
    let is_typing = states.iter().any(|state| state.is_ime_allowed);
    for key in
        keys.read().filter(|key| is_typing && key.logical_key == Key::Process && key.state.is_pressed())
    {
        key.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    }
}

/// winit gives the caret within a composition in bytes, and bevy_egui passes it on as characters.
fn count_in_characters(mut messages: MessageMutator<Ime>) {
    for message in messages.read() {
        if let Ime::Preedit { value, cursor: Some((start, end)), .. } = message {
            [*start, *end] =
                [*start, *end].map(|bytes| value.char_indices().filter(|&(at, _)| at < bytes).count());
        }
    }
}

/// bevy_egui would put the candidates at the corner of the whole field.
fn point_at_caret(mut outputs: Query<&mut EguiOutput>) {
    for mut output in &mut outputs {
        output.platform_output.ime.iter_mut().for_each(|ime| ime.rect = ime.cursor_rect);
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::{ButtonState, InputPlugin};
    use bevy::window::PrimaryWindow;
    use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

    use super::*;

    /// One text field, and the keys that a screen would act on.
    #[derive(Resource, Default)]
    struct Form {
        text: String,
        is_closed: bool,
        keys: Vec<egui::Key>,
    }

    fn show(mut contexts: EguiContexts, mut form: ResMut<Form>) {
        let ctx = contexts.ctx_mut().unwrap();
        form.keys.extend(egui::Key::ALL.iter().filter(|&&key| ctx.input(|input| input.key_pressed(key))));
        if !form.is_closed {
            let field = |ui: &mut egui::Ui| ui.text_edit_singleline(&mut form.text).request_focus();
            egui::Area::new("form".into()).show(ctx, field);
        }
    }

    /// There is no winit window here for bevy_egui to do this to.
    fn allow_ime(mut contexts: Query<(&EguiOutput, &mut EguiContextImeState)>) {
        for (output, mut state) in &mut contexts {
            (state.is_ime_allowed, state.ime_rect) =
                (output.platform_output.ime.is_some(), output.platform_output.ime.map(|ime| ime.rect));
        }
    }

    struct Bench(App, Entity);

    impl Bench {
        fn new() -> Self {
            let mut app = App::new();
            app.add_plugins((MinimalPlugins, InputPlugin, WindowPlugin::default(), AssetPlugin::default()));
            app.init_asset::<Image>().init_asset::<bevy::shader::Shader>().init_resource::<Form>();
            app.add_plugins((EguiPlugin::default(), plugin));
            app.add_systems(EguiPrimaryContextPass, show).add_systems(Last, allow_ime);
            app.world_mut().spawn(Camera::default());
            let window =
                app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
            (0..4).for_each(|_| app.update());
            Self(app, window)
        }

        fn send(&mut self, message: impl Message) {
            self.0.world_mut().write_message(message);
            self.0.update();
        }

        fn press(&mut self, key_code: KeyCode, logical_key: Key) {
            let (state, window) = (ButtonState::Pressed, self.1);
            self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }

        fn candidates(&mut self) -> egui::Rect {
            let world = self.0.world_mut();
            world.query::<&EguiContextImeState>().single(world).unwrap().ime_rect.unwrap()
        }

        fn form(&mut self) -> Mut<'_, Form> {
            self.0.world_mut().resource_mut()
        }
    }

    #[test]
    fn keys_that_the_input_method_takes_reach_neither_the_field_nor_a_shortcut() {
        let mut bench = Bench::new();
        bench.send(Ime::Commit { window: bench.1, value: "关羽".into() });
        for key in [KeyCode::Backspace, KeyCode::Enter, KeyCode::Escape, KeyCode::Digit1] {
            bench.press(key, Key::Process);
            assert!(!bench.0.world().resource::<ButtonInput<KeyCode>>().pressed(key));
        }
        assert_eq!((bench.form().text.clone(), bench.form().keys.clone()), ("关羽".into(), vec![]));
        bench.press(KeyCode::Backspace, Key::Backspace);
        assert_eq!(bench.form().text, "关");
    }

    #[test]
    fn with_no_field_open_a_key_is_the_games_even_if_the_input_method_claims_it() {
        let mut bench = Bench::new();
        bench.form().is_closed = true;
        bench.0.update();
        bench.press(KeyCode::Digit1, Key::Process);
        assert_eq!(bench.form().keys, [egui::Key::Num1]);
    }

    #[test]
    fn the_candidates_follow_the_caret() {
        let mut bench = Bench::new();
        let empty = bench.candidates();
        bench.send(Ime::Commit { window: bench.1, value: "taoyuan".into() });
        let typed = bench.candidates();
        assert!(typed.left() > empty.left() + 20.0 && typed.width() < 5.0, "{empty} {typed}");
    }

    #[test]
    fn the_caret_in_a_composition_is_counted_in_characters() {
        let mut bench = Bench::new();
        bench.send(Ime::Preedit { window: bench.1, value: "桃yuan".into(), cursor: Some((3, 5)) });
        let messages = bench.0.world().resource::<Messages<Ime>>();
        let passed_on = messages.get_cursor().read(messages).last().cloned();
        assert!(matches!(passed_on, Some(Ime::Preedit { cursor: Some((1, 3)), .. })), "{passed_on:?}");
    }
}
