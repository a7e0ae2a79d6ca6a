//! WASI preview 1's file descriptors: the standard streams, and the granted folders of `disk`.

use wasmtime::{Caller, FuncType, Linker, Val, ValType};

use crate::disk::{ACCESS_BYTES_MAX, Descriptor, FileError, GrantedPath, OpenMode};
use crate::guest::Guest;
use crate::host_functions::memory;
use crate::link::{FUEL_PER_CALL, Stream};

pub(super) const MODULE: &str = "wasi_snapshot_preview1";
const DESCRIPTORS_MAX: usize = 1024;
/// Of one read or write.
const BUFFERS_MAX: u64 = 1024;
const FIRST_FILE: u64 = 3;

const BAD_DESCRIPTOR: Failure = Failure::Number(8);
const INVALID: Failure = Failure::Number(28);
const TOO_MANY_FILES: Failure = Failure::Number(33);
const NOT_SEEKABLE: Failure = Failure::Number(70);
const FOLDER: u8 = 3;
const FILE: u8 = 4;
const APPENDS: u64 = 1;
const MAY_WRITE: u64 = 1 << 6;
const ALL_RIGHTS: u64 = (1 << 28) - 1;

enum Failure {
    /// WASI's number for an error.
    Number(i32),
    Trap(wasmtime::Error),
}

impl From<wasmtime::Error> for Failure {
    fn from(error: wasmtime::Error) -> Self {
        Self::Trap(error)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Number(match error {
            FileError::NotFound => 44,
            FileError::Exists => 20,
            FileError::Denied | FileError::ReadOnly => 63,
            FileError::IsFolder => 31,
            FileError::NotFolder => 54,
            FileError::NotEmpty => 55,
            FileError::NotPlain => 58,
            FileError::TooLarge => 22,
            FileError::OverQuota => 19,
            FileError::DiskFull => 51,
            FileError::Other => 29,
        })
    }
}

type SyscallResult<T = ()> = Result<T, Failure>;

/// One call of a guest.
struct Syscall<'a, 'c>(&'a mut Caller<'c, Guest>);

/// Each function's name, its parameters (`i` for 32 bits and `I` for 64), and what it does with them.
type Function = (&'static str, &'static str, fn(&mut Syscall, &[u64]) -> SyscallResult);

const FUNCTIONS: [Function; 23] = [
    ("fd_read", "iiii", |call, it| call.read(it[0], (it[1], it[2]), None, it[3])),
    ("fd_pread", "iiiIi", |call, it| call.read(it[0], (it[1], it[2]), Some(it[3]), it[4])),
    ("fd_write", "iiii", |call, it| call.write(it[0], (it[1], it[2]), None, it[3])),
    ("fd_pwrite", "iiiIi", |call, it| call.write(it[0], (it[1], it[2]), Some(it[3]), it[4])),
    ("fd_seek", "iIii", |call, it| call.seek(it[0], it[1] as i64, it[2], it[3])),
    ("fd_tell", "ii", |call, it| call.seek(it[0], 0, 1, it[1])),
    ("fd_close", "i", |call, it| call.close(it[0])),
    ("fd_sync", "i", |_, _| Ok(())),
    ("fd_datasync", "i", |_, _| Ok(())),
    ("fd_fdstat_get", "ii", |call, it| call.describe(it[0], it[1])),
    ("fd_fdstat_set_flags", "ii", |call, it| {
        call.file(it[0]).map(|file| file.appends = it[1] & APPENDS != 0)
    }),
    ("fd_filestat_get", "ii", |call, it| {
        let place = (it[0] >= FIRST_FILE).then(|| call.file(it[0]).map(|file| file.place.clone()));
        call.stat(place.transpose()?, it[1])
    }),
    ("fd_filestat_set_size", "iI", |call, it| Ok(call.writable(it[0])?.place.resize(it[1])?)),
    ("fd_prestat_get", "ii", |call, it| {
        let length = call.root_name(it[0])?.len() as u64;
        call.put(it[1], &(length << 32).to_le_bytes())
    }),
    ("fd_prestat_dir_name", "iii", |call, it| {
        let name = call.root_name(it[0])?;
        if name.len() as u64 > it[2] { Err(INVALID) } else { call.put(it[1], name.as_bytes()) }
    }),
    ("fd_readdir", "iiiIi", |call, it| call.list(it[0], (it[1], it[2]), it[3], it[4])),
    ("path_open", "iiiiiIIii", |call, it| {
        let place = call.place(it[0], it[2], it[3])?;
        call.open(place, it[4], it[5] & MAY_WRITE != 0, it[7] & APPENDS != 0, it[8])
    }),
    ("path_filestat_get", "iiiii", |call, it| {
        let place = call.place(it[0], it[2], it[3])?;
        call.stat(Some(place), it[4])
    }),
    ("path_create_directory", "iii", |call, it| Ok(call.place(it[0], it[1], it[2])?.make_folder()?)),
    ("path_remove_directory", "iii", |call, it| Ok(call.place(it[0], it[1], it[2])?.remove(true)?)),
    ("path_unlink_file", "iii", |call, it| Ok(call.place(it[0], it[1], it[2])?.remove(false)?)),
    ("path_rename", "iiiiii", |call, it| {
        Ok(call.place(it[0], it[1], it[2])?.rename(&call.place(it[3], it[4], it[5])?)?)
    }),
    ("path_readlink", "iiiiii", |_, _| Err(INVALID)),
];

pub(super) fn link(linker: &mut Linker<Guest>) -> wasmtime::Result<()> {
    for (name, parameters, function) in FUNCTIONS {
        let parameters =
            parameters.chars().map(|letter| if letter == 'I' { ValType::I64 } else { ValType::I32 });
        let signature = FuncType::new(linker.engine(), parameters, [ValType::I32]);
        linker.func_new_async(MODULE, name, signature, move |mut caller, given, result| {
            Box::new(async move {
                let unsigned =
                    |it: &Val| it.i64().map_or_else(|| u64::from(it.unwrap_i32() as u32), |it| it as u64);
                let given: Vec<_> = given.iter().map(unsigned).collect();
                result[0] = Val::I32(match function(&mut Syscall(&mut caller), &given) {
                    Ok(()) => 0,
                    Err(Failure::Number(number)) => number,
                    Err(Failure::Trap(error)) => return Err(error),
                });
                caller.data().link.lock().fuel.charge(FUEL_PER_CALL);
                caller.data_mut().link.pace().await;
                Ok(())
            })
        })?;
    }
    Ok(())
}

fn kind(is_folder: bool) -> u8 {
    if is_folder { FOLDER } else { FILE }
}

impl Syscall<'_, '_> {
    fn bytes(&mut self, address: u64, length: u64) -> SyscallResult<&mut [u8]> {
        Ok(memory(self.0, address as u32, length as usize)?)
    }

    fn put(&mut self, address: u64, bytes: &[u8]) -> SyscallResult {
        self.bytes(address, bytes.len() as u64).map(|place| place.copy_from_slice(bytes))
    }

    fn put_words(&mut self, address: u64, words: &[u64]) -> SyscallResult {
        self.put(address, &words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
    }

    fn slot(&mut self, descriptor: u64) -> SyscallResult<&mut Option<Descriptor>> {
        let index = descriptor.checked_sub(FIRST_FILE).ok_or(BAD_DESCRIPTOR)?;
        self.0.data_mut().descriptors.get_mut(index as usize).ok_or(BAD_DESCRIPTOR)
    }

    fn file(&mut self, descriptor: u64) -> SyscallResult<&mut Descriptor> {
        self.slot(descriptor)?.as_mut().ok_or(BAD_DESCRIPTOR)
    }

    fn writable(&mut self, descriptor: u64) -> SyscallResult<&mut Descriptor> {
        Some(self.file(descriptor)?).filter(|file| file.may_write).ok_or(BAD_DESCRIPTOR)
    }

    fn root_name(&mut self, descriptor: u64) -> SyscallResult<String> {
        let root = Some(self.file(descriptor)?).filter(|file| file.is_granted_root).ok_or(BAD_DESCRIPTOR)?;
        Ok(root.place.folder.guest_name.clone())
    }

    fn place(&mut self, descriptor: u64, path: u64, length: u64) -> SyscallResult<GrantedPath> {
        let folder = self.file(descriptor)?.place.clone();
        Ok(folder.join(str::from_utf8(self.bytes(path, length.min(1 << 16))?).map_err(|_| INVALID)?)?)
    }

    /// The addresses and lengths of a read's or a write's buffers, cut to what one access may have.
    fn buffers(&mut self, (list, count): (u64, u64)) -> SyscallResult<Vec<(u64, u64)>> {
        let mut room = ACCESS_BYTES_MAX;
        let buffer = |entry: &[u8; 8]| {
            let (address, length) =
                (u64::from_le_bytes(*entry) & 0xffff_ffff, u64::from_le_bytes(*entry) >> 32);
            let length = length.min(room);
            room -= length;
            (address, length)
        };
        Ok(self.bytes(list, 8 * count.min(BUFFERS_MAX))?.as_chunks().0.iter().map(buffer).collect())
    }

    fn read(
        &mut self,
        descriptor: u64,
        buffers: (u64, u64),
        offset: Option<u64>,
        count: u64,
    ) -> SyscallResult {
        let (buffers, mut content) = (self.buffers(buffers)?, Vec::new());
        if descriptor != 0 {
            let file = self.file(descriptor)?;
            content =
                file.place.read(offset.unwrap_or(file.position), buffers.iter().map(|it| it.1).sum())?;
            file.position += if offset.is_none() { content.len() as u64 } else { 0 };
        }
        let mut rest = &content[..];
        for (address, length) in buffers {
            self.put(address, rest.split_off(..rest.len().min(length as usize)).unwrap_or_default())?;
        }
        self.put(count, &(content.len() as u32).to_le_bytes())
    }

    fn write(
        &mut self,
        descriptor: u64,
        buffers: (u64, u64),
        offset: Option<u64>,
        count: u64,
    ) -> SyscallResult {
        let mut content = Vec::new();
        for (address, length) in self.buffers(buffers)? {
            content.extend_from_slice(self.bytes(address, length)?);
        }
        if let 1 | 2 = descriptor {
            let stream = if descriptor == 1 { Stream::Output } else { Stream::Error };
            self.0.data().link.lock().write(stream, &content).map_err(wasmtime::Error::from)?;
        } else {
            let file = self.writable(descriptor)?;
            let end = file.place.write(offset.or((!file.appends).then_some(file.position)), &content)?;
            file.position = if offset.is_none() { end } else { file.position };
        }
        self.put(count, &(content.len() as u32).to_le_bytes())
    }

    fn seek(&mut self, descriptor: u64, offset: i64, from: u64, result: u64) -> SyscallResult {
        let file = if descriptor < FIRST_FILE { Err(NOT_SEEKABLE) } else { self.file(descriptor) }?;
        let start = match from {
            0 => 0,
            1 => file.position,
            2 => file.place.metadata()?.bytes,
            _ => return Err(INVALID),
        };
        let position =
            start.checked_add_signed(offset).filter(|position| *position < 1 << 62).ok_or(INVALID)?;
        file.position = position;
        self.put_words(result, &[position])
    }

    fn close(&mut self, descriptor: u64) -> SyscallResult {
        if descriptor < FIRST_FILE {
            Ok(())
        } else {
            self.slot(descriptor)?.take().map(drop).ok_or(BAD_DESCRIPTOR)
        }
    }

    fn describe(&mut self, descriptor: u64, result: u64) -> SyscallResult {
        let file = (descriptor >= FIRST_FILE).then(|| self.file(descriptor)).transpose()?;
        let head = file.as_ref().map_or(0, |it| u64::from(kind(it.is_folder)) | u64::from(it.appends) << 16);
        let may_write = file.map_or(descriptor > 0, |file| file.may_write);
        self.put_words(
            result,
            &[head, if may_write { ALL_RIGHTS } else { ALL_RIGHTS & !MAY_WRITE }, ALL_RIGHTS],
        )
    }

    /// Without a place, it is of a standard stream.
    fn stat(&mut self, place: Option<GrantedPath>, result: u64) -> SyscallResult {
        let Some(place) = place else { return self.put_words(result, &[0; 8]) };
        let metadata = place.metadata()?;
        self.put_words(
            result,
            &[1, place.number(), kind(metadata.is_folder).into(), 1, metadata.bytes, 0, 0, 0],
        )
    }

    fn list(&mut self, descriptor: u64, (buffer, room): (u64, u64), first: u64, count: u64) -> SyscallResult {
        let (folder, mut entries) = (self.file(descriptor)?.place.clone(), Vec::new());
        let names = [".", ".."].map(|name| (name.to_owned(), true)).into_iter().chain(folder.list()?);
        for (next, (name, is_folder)) in (1_u64..).zip(names).skip(first as usize) {
            if entries.len() as u64 >= room {
                break;
            }
            let head =
                [next, folder.join(&name)?.number(), name.len() as u64 | u64::from(kind(is_folder)) << 32];
            entries.extend(head.iter().flat_map(|word| word.to_le_bytes()).chain(name.bytes()));
        }
        entries.truncate(room as usize);
        self.put(buffer, &entries)?;
        self.put(count, &(entries.len() as u32).to_le_bytes())
    }

    fn open(
        &mut self,
        place: GrantedPath,
        how: u64,
        write: bool,
        appends: bool,
        result: u64,
    ) -> SyscallResult {
        let [create, folder, exclusive, truncate] = [1, 2, 4, 8].map(|bit| how & bit != 0);
        let all = &mut self.0.data_mut().descriptors;
        let index = all.iter().position(Option::is_none).unwrap_or(all.len());
        if index >= DESCRIPTORS_MAX {
            return Err(TOO_MANY_FILES);
        }
        let is_folder =
            place.open(OpenMode { create, exclusive, truncate, folder, write: write && !folder })?;
        all.resize(all.len().max(index + 1), None);
        all[index] = Some(Descriptor {
            place,
            is_granted_root: false,
            is_folder,
            may_write: write,
            appends,
            position: 0,
        });
        self.put(result, &(index as u32 + FIRST_FILE as u32).to_le_bytes())
    }
}
