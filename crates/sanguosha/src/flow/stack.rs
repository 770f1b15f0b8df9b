//! The frames under way.

use std::cell::RefCell;

use super::Frame;

/// More than a game has under way at once, but for a long chain of skills.
const MOST_SPARES: usize = 32;

thread_local! {
    /// Room for frames. A game starts hundreds, and the allocator would cost more than most of them do.
    #[expect(clippy::vec_box)]
    static SPARES: RefCell<Vec<Box<Frame>>> = const { RefCell::new(Vec::new()) };
}

impl Frame {
    /// A frame stays where it is made, so that stepping it moves only a pointer.
    #[inline(always)]
    pub(super) fn boxed(self) -> Box<Self> {
        let mut room = Self::room();
        *room = self;
        room
    }

    fn room() -> Box<Self> {
        let spare = SPARES.try_with(|spares| spares.borrow_mut().pop()).ok().flatten();
        spare.unwrap_or_else(Self::new_room)
    }

    #[cold]
    fn new_room() -> Box<Self> {
        Box::new(Self::Rounds(Default::default()))
    }

    #[inline(always)]
    pub(super) fn release(self: Box<Self>) {
        // A thread that is ending has no use for it.
        _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if spares.len() < MOST_SPARES {
                spares.push(self);
            }
        });
    }
}

/// The outermost first. The frame that is being stepped is not in it.
#[derive(Debug, Default, PartialEq)]
#[expect(clippy::vec_box)]
pub(crate) struct Stack(Vec<Box<Frame>>);

impl Stack {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Frame> + ExactSizeIterator {
        self.0.iter().map(|frame| &**frame)
    }

    pub(crate) fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Frame> {
        self.0.iter_mut().map(|frame| &mut **frame)
    }

    pub(crate) fn get(&self, at: usize) -> Option<&Frame> {
        self.0.get(at).map(|frame| &**frame)
    }

    pub(crate) fn get_mut(&mut self, at: usize) -> Option<&mut Frame> {
        self.0.get_mut(at).map(|frame| &mut **frame)
    }

    pub(crate) fn last(&self) -> Option<&Frame> {
        self.iter().next_back()
    }

    pub(crate) fn last_mut(&mut self) -> Option<&mut Frame> {
        self.iter_mut().next_back()
    }

    pub(crate) fn push(&mut self, frame: Frame) {
        self.put_back(frame.boxed());
    }

    #[inline]
    pub(super) fn put_back(&mut self, frame: Box<Frame>) {
        self.0.push(frame);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Box<Frame>> {
        self.0.pop()
    }
}

impl Clone for Stack {
    /// A copy is made to be played on, so it has room to grow.
    fn clone(&self) -> Self {
        let mut frames = Vec::with_capacity(self.len() + 8);
        frames.extend(self.iter().map(|frame| frame.clone().boxed()));
        Self(frames)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        self.0.drain(..).for_each(Frame::release);
    }
}
