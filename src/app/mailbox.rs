//! How other threads hand their results to a system, waking a resting window to do so.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::worker;

#[derive(Resource)]
pub(crate) struct Mailbox<T: Send + 'static> {
    courier: Courier<T>,
    letters: Mutex<Receiver<T>>,
}

pub(crate) struct Courier<T> {
    sender: Sender<T>,
    alarm: Alarm,
}

/// Brings on a frame, from any thread.
#[derive(Clone)]
pub(crate) struct Alarm(Option<EventLoopProxy<WinitUserEvent>>);

impl Alarm {
    pub(crate) fn of(world: &World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }

    pub(crate) fn ring(&self) {
        self.0.iter().for_each(|window| _ = window.send_event(WinitUserEvent::WakeUp));
    }
}

impl<T: Send> FromWorld for Mailbox<T> {
    fn from_world(world: &mut World) -> Self {
        let (sender, letters) = channel();
        Self { courier: Courier { sender, alarm: Alarm::of(world) }, letters: letters.into() }
    }
}

impl<T: Send> Mailbox<T> {
    pub(crate) fn courier(&self) -> Courier<T> {
        Courier { sender: self.courier.sender.clone(), alarm: self.courier.alarm.clone() }
    }

    pub(crate) fn alarm(&self) -> Alarm {
        self.courier.alarm.clone()
    }

    /// Does the job on a thread of its own, and delivers its result here.
    pub(crate) fn order(&self, job: impl FnOnce() -> T + Send + 'static) {
        let courier = self.courier();
        std::thread::spawn(move || courier.deliver(job()));
    }

    /// Gives a way to send orders to one thread, which does each in turn and delivers its result here.
    pub(crate) fn staff<Order: Send + 'static>(&self, job: fn(Order) -> T) -> Sender<Order> {
        let ((sender, orders), courier) = (channel(), self.courier());
        worker::spawn(move || orders.iter().for_each(|order| courier.deliver(job(order))));
        sender
    }

    pub(crate) fn take(&self) -> Vec<T> {
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl<T> Courier<T> {
    pub(crate) fn deliver(&self, letter: T) {
        if self.sender.send(letter).is_ok() {
            self.alarm.ring();
        }
    }
}
