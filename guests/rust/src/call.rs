//! A command before it starts, and while it runs.

use std::cell::RefCell;
use std::panic::Location;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::bindings::callboard::api::{script, types};
use crate::convert::Lift;
use crate::{Error, ErrorCode, Result, executor};

/// The parameters of a command.
pub trait Command {
    type Output: Unpin + 'static;

    fn begin(self) -> Begun<Self::Output>;
}

pub enum Begun<T> {
    Done(Result<T>),
    /// A task, and the function that takes its result.
    Running(u64, fn(u64) -> Result<T>),
}

pub(crate) fn reply<Wire, T: Lift<Wire>>(result: Result<Wire, types::Error>) -> Result<T> {
    result.map(T::lift).map_err(|error| Error::with_code(ErrorCode::lift(error.code), error.message))
}

/// A command that has not started. Set its optional parameters, then await it or [`begin`](Self::begin) it.
#[must_use = "a command does nothing until it is awaited or begun"]
pub struct Call<C> {
    pub(crate) request: C,
    timeout: Option<f64>,
    location: &'static Location<'static>,
}

impl<C: Command> Call<C> {
    #[track_caller]
    pub(crate) fn new(request: C) -> Self {
        Self { request, timeout: None, location: Location::caller() }
    }

    /// Fails it with `DeadlineExceeded` after so many seconds of world time.
    pub fn timeout(self, seconds: f64) -> Self {
        Self { timeout: Some(seconds), ..self }
    }

    /// Starts it now. Commands that are begun before any is awaited run side by side.
    pub fn begin(self) -> Task<C::Output> {
        let progress = match self.request.begin() {
            Begun::Done(result) => Progress::Done(Some(result)),
            Begun::Running(task, finish) => {
                if let Some(seconds) = self.timeout {
                    script::set_timeout(task, seconds);
                }
                let slot = Rc::new(RefCell::new(Slot { result: None, waker: Waker::noop().clone() }));
                let filled = slot.clone();
                executor::when_ended(task, move || {
                    let mut slot = filled.borrow_mut();
                    slot.result = Some(finish(task));
                    slot.waker.wake_by_ref();
                });
                Progress::Running(task, slot)
            }
        };
        Task { progress, location: self.location }
    }
}

impl<C: Command> IntoFuture for Call<C> {
    type Output = Result<C::Output>;
    type IntoFuture = Task<C::Output>;

    fn into_future(self) -> Self::IntoFuture {
        self.begin()
    }
}

/// A command that has started. Dropping it cancels the command; if that has already failed, the run fails.
#[must_use = "dropping a task cancels it"]
pub struct Task<T> {
    progress: Progress<T>,
    location: &'static Location<'static>,
}

enum Progress<T> {
    Done(Option<Result<T>>),
    Running(u64, Rc<RefCell<Slot<T>>>),
}

struct Slot<T> {
    result: Option<Result<T>>,
    waker: Waker,
}

impl<T> Task<T> {
    fn take(&mut self) -> Option<Result<T>> {
        let result = match &mut self.progress {
            Progress::Done(result) => result.take(),
            Progress::Running(_, slot) => slot.borrow_mut().result.take(),
        };
        Some(result?.map_err(|error| error.at(self.location)))
    }

    /// Ends the command, and gives up its result whatever that is.
    pub fn cancel(mut self) {
        if let Progress::Running(task, _) = self.progress {
            executor::cancel(task);
        }
        self.progress = Progress::Done(None);
    }
}

impl<T: Unpin> Future for Task<T> {
    type Output = Result<T>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<T>> {
        if let Some(result) = self.take() {
            self.progress = Progress::Done(None);
            return Poll::Ready(result);
        }
        if let Progress::Running(_, slot) = &self.progress {
            slot.borrow_mut().waker.clone_from(context.waker());
        }
        Poll::Pending
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Progress::Running(task, _) = self.progress {
            executor::catch_up();
            executor::cancel(task);
        }
        if let Some(Err(error)) = self.take() {
            executor::overlooked(error);
        }
    }
}
