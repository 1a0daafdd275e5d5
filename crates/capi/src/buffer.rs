//! The caller's buffer, for results whose length is not known beforehand.

use std::ffi::{c_char, c_void};

use crate::{
    NINEFOLD_ERROR_LENGTH,
    boundary::{Checked, check, output},
};

/// Room for the text that a `_json` function gives: its result or, with a negative status, a message.
/// The text is UTF-8 and ends in a NUL.
///
/// Set `resize` to `realloc`, with the rest zero, and the buffer grows as it needs to:
///
/// ```c
/// NinefoldBuffer json = {.resize = realloc};
/// ...any number of calls...
/// free(json.text);
/// ```
///
/// Or leave `resize` null, and set `text` and `capacity` to your own array. A result that does not
/// fit then gives `NINEFOLD_ERROR_LENGTH` and empty text, with `len` set; it needs `len + 1` bytes. A
/// message that does not fit is cut short.
#[repr(C)]
pub struct NinefoldBuffer {
    /// It may be null if `capacity` is 0.
    pub text: *mut c_char,
    /// The bytes that `text` has room for.
    pub capacity: usize,
    /// Each call sets this to the length of its whole text, without the NUL.
    pub len: usize,
    /// Null, or a function that works as `realloc` does.
    pub resize: Option<unsafe extern "C" fn(text: *mut c_void, capacity: usize) -> *mut c_void>,
}

impl NinefoldBuffer {
    /// Refuses room that cannot exist.
    pub(crate) fn check(&self) -> Checked<()> {
        if self.capacity == 0 { Ok(()) } else { check(self.text, self.capacity) }
    }

    /// Writes all of a result, or none.
    ///
    /// # Safety
    ///
    /// The fields are as their comments say.
    pub(crate) unsafe fn put_result(&mut self, text: &str) -> Checked<()> {
        // SAFETY: the caller vouches for the fields.
        unsafe {
            let fits = self.make_room(text);
            self.write(if fits { text } else { "" });
            fits.then_some(()).ok_or(NINEFOLD_ERROR_LENGTH)
        }
    }

    /// Writes as much of a message as fits.
    ///
    /// # Safety
    ///
    /// The fields are as their comments say.
    pub(crate) unsafe fn put_message(&mut self, text: &str) {
        // SAFETY: the caller vouches for the fields.
        unsafe {
            self.make_room(text);
            self.write(&text[..text.floor_char_boundary(self.capacity.saturating_sub(1))]);
        }
    }

    /// Notes the text's length, and says whether there is room for it.
    unsafe fn make_room(&mut self, text: &str) -> bool {
        self.len = text.len();
        if let Some(resize) = self.resize.filter(|_| self.len >= self.capacity) {
            // SAFETY: the caller says that this works as `realloc` does, and can take the pointer.
            let moved = unsafe { resize(self.text.cast(), self.len + 1) };
            if !moved.is_null() {
                (self.text, self.capacity) = (moved.cast(), self.len + 1);
            }
        }
        self.len < self.capacity
    }

    /// The text must be shorter than the capacity, unless there is no room at all.
    unsafe fn write(&mut self, text: &str) {
        // SAFETY: the caller says that `text` has this much room.
        let room = unsafe { output(self.text.cast::<u8>(), self.capacity) }.unwrap_or_default();
        for (slot, byte) in room.iter_mut().zip(text.bytes().chain([0])) {
            slot.write(byte);
        }
    }
}
