//! What every call does on its way in and out: check pointers, and keep panics from reaching C.

use std::{
    ffi::c_char,
    mem::MaybeUninit,
    panic::{self, UnwindSafe},
    slice,
};

use crate::{NINEFOLD_ERROR_INTERNAL, NINEFOLD_ERROR_LENGTH, NINEFOLD_ERROR_NULL, NinefoldStatus};

/// A value, or the status with which the call ends early.
pub type Checked<T> = Result<T, NinefoldStatus>;

/// Runs the body of a call.
pub fn guarded(body: impl FnOnce() -> Checked<NinefoldStatus> + UnwindSafe) -> NinefoldStatus {
    caught(body).unwrap_or_else(|status| status)
}

/// Runs some of it.
pub fn caught<T>(body: impl FnOnce() -> Checked<T> + UnwindSafe) -> Checked<T> {
    panic::catch_unwind(body).unwrap_or(Err(NINEFOLD_ERROR_INTERNAL))
}

/// Refuses a buffer that cannot exist, such as one whose length was a negative number in C.
pub fn check<T>(start: *const T, len: usize) -> Checked<()> {
    if start.is_null() {
        Err(NINEFOLD_ERROR_NULL)
    } else if len > isize::MAX as usize / size_of::<T>() {
        Err(NINEFOLD_ERROR_LENGTH)
    } else {
        Ok(())
    }
}

/// A buffer to read.
///
/// # Safety
///
/// `start` is null or points to `len` values, which nothing changes while the slice is in use.
pub unsafe fn input<'a, T>(start: *const T, len: usize) -> Checked<&'a [T]> {
    check(start, len)?;
    // SAFETY: `check` and the caller have promised all that this needs.
    Ok(unsafe { slice::from_raw_parts(start, len) })
}

/// The bytes of a text.
///
/// # Safety
///
/// `start` is null, or can be read up to its NUL or for `len` bytes.
pub unsafe fn text<'a>(start: *const c_char, len: usize) -> Checked<&'a [u8]> {
    check(start, len)?;
    // SAFETY: nothing is read past a NUL, where C may have left the buffer uninitialised.
    unsafe {
        let len = (0..len).find(|&index| *start.add(index) == 0).unwrap_or(len);
        input(start.cast::<u8>(), len)
    }
}

/// A buffer to write, which C need not have initialised.
///
/// # Safety
///
/// `start` is null or points to room for `len` values, which nothing else touches while the slice
/// is in use.
pub unsafe fn output<'a, T>(start: *mut T, len: usize) -> Checked<&'a mut [MaybeUninit<T>]> {
    check(start, len)?;
    // SAFETY: `check` and the caller have promised all that this needs.
    Ok(unsafe { slice::from_raw_parts_mut(start.cast(), len) })
}

#[test]
fn a_panic_becomes_a_status() {
    assert_eq!(guarded(|| panic!("a bug")), NINEFOLD_ERROR_INTERNAL);
}
