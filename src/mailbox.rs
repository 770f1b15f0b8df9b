//! How other threads hand their results to a system, waking a resting window to do so.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

#[derive(Resource)]
pub(crate) struct Mailbox<T: Send + 'static> {
    courier: Courier<T>,
    letters: Mutex<Receiver<T>>,
}

pub(crate) struct Courier<T> {
    sender: Sender<T>,
    window: Option<EventLoopProxy<WinitUserEvent>>,
}

impl<T: Send> FromWorld for Mailbox<T> {
    fn from_world(world: &mut World) -> Self {
        let (sender, letters) = channel();
        let window = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self { courier: Courier { sender, window }, letters: letters.into() }
    }
}

impl<T: Send> Mailbox<T> {
    pub(crate) fn courier(&self) -> Courier<T> {
        Courier { sender: self.courier.sender.clone(), window: self.courier.window.clone() }
    }

    /// Does the job on a thread of its own, and delivers its result here.
    pub(crate) fn order(&self, job: impl FnOnce() -> T + Send + 'static) {
        let courier = self.courier();
        std::thread::spawn(move || courier.deliver(job()));
    }

    pub(crate) fn take(&self) -> Vec<T> {
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl<T> Courier<T> {
    pub(crate) fn deliver(&self, letter: T) {
        if let (Ok(()), Some(window)) = (self.sender.send(letter), &self.window) {
            _ = window.send_event(WinitUserEvent::WakeUp);
        }
    }
}
