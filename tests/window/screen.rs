//! What the tests do with the X server directly: reading pixels, and dropping files as a file manager does.

use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask};
use x11rb::wrapper::ConnectionExt as _;

pub(crate) fn pixel(display: &str, x: i16, y: i16) -> [u8; 3] {
    let (server, screen) = x11rb::connect(Some(display)).unwrap();
    let root = server.setup().roots[screen].root;
    let data = server
        .get_image(xproto::ImageFormat::Z_PIXMAP, root, x, y, 1, 1, u32::MAX)
        .unwrap()
        .reply()
        .unwrap()
        .data;
    [data[2], data[1], data[0]]
}

/// Drops a file on the window that has the keyboard, by the XDND protocol.
pub(crate) fn drop_file(display: &str, path: &Path) {
    let (server, screen) = x11rb::connect(Some(display)).unwrap();
    let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (game, me) =
        (server.get_input_focus().unwrap().reply().unwrap().focus, server.generate_id().unwrap());
    let (root, class) = (server.setup().roots[screen].root, xproto::WindowClass::INPUT_ONLY);
    server.create_window(0, me, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    server.set_selection_owner(me, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let tell = |name, data: [u32; 5]| {
        let message = xproto::ClientMessageEvent::new(32, game, atom(name), data);
        server.send_event(false, game, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    };

    tell("XdndEnter", [me, 5 << 24, atom("text/uri-list"), 0, 0]);
    tell("XdndPosition", [me, 0, 0, x11rb::CURRENT_TIME, atom("XdndActionCopy")]);
    let request = std::iter::repeat_with(|| server.wait_for_event().unwrap())
        .find_map(|event| if let Event::SelectionRequest(request) = event { Some(request) } else { None })
        .unwrap();
    let xproto::SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
    let list = format!("file://{}\r\n", path.display());
    server.change_property8(xproto::PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let response_type = xproto::SELECTION_NOTIFY_EVENT;
    let ready = xproto::SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    server.send_event(false, requestor, EventMask::NO_EVENT, ready).unwrap();
    tell("XdndDrop", [me, 0, x11rb::CURRENT_TIME, 0, 0]);
}

/// Asks the window that has the keyboard to close, as a window manager does.
pub(crate) fn ask_to_close(display: &str) {
    let (server, _) = x11rb::connect(Some(display)).unwrap();
    let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let game = server.get_input_focus().unwrap().reply().unwrap().focus;
    let message = xproto::ClientMessageEvent::new(
        32,
        game,
        atom("WM_PROTOCOLS"),
        [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
    );
    server.send_event(false, game, EventMask::NO_EVENT, message).unwrap().check().unwrap();
}

/// The left, top, width and height of the window that has the keyboard.
pub(crate) fn place(display: &str) -> [i32; 4] {
    let (server, _) = x11rb::connect(Some(display)).unwrap();
    let game = server.get_input_focus().unwrap().reply().unwrap().focus;
    let it = server.get_geometry(game).unwrap().reply().unwrap();
    [it.x.into(), it.y.into(), it.width.into(), it.height.into()]
}
