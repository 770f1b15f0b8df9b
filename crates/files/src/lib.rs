//! The data folder, and reading and writing files safely. It knows no game and no human language.

mod bundle;
mod data_folder;
mod heap;
mod housekeeping;
mod inbox;
mod luggage;
mod names;
mod text;
mod writing;

pub use bundle::{Bundle, FileError, Manifest, Packed};
pub use data_folder::{data_folder, machine_folder, program_folder};
pub use heap::{Heap, HeapError, Listing, Member, is_litter, open_plain};
pub use housekeeping::{Change, Housekeeper, HousekeepingError};
pub use inbox::{Call, Inbox};
pub use luggage::{Luggage, LuggageError, Settled};
pub use names::{LONGEST_NAME, allowed_name, forbidden_name, free_path, has_ending, name_of, portable_name};
pub use text::{ReadError, decode_name, decode_text, read_text_file, read_text_within};
pub use writing::{check_writable, make_aside, make_private, rename, write_file};
