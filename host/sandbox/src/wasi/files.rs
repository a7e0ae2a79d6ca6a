//! WASI preview 2's file system, on the granted folders of `disk`. It has no links and no times.

use std::io;

use bytes::Bytes;
use wasmtime::component::{Linker, LinkerInstance, Resource, ResourceType};
use wasmtime_wasi::WasiView;
use wasmtime_wasi::p2::bindings::filesystem::types::{
    Advice, DescriptorFlags, DescriptorStat, DescriptorType, DirectoryEntry, ErrorCode, MetadataHashValue,
    NewTimestamp, OpenFlags, PathFlags,
};
use wasmtime_wasi::p2::{
    DynInputStream, DynOutputStream, InputStream, OutputStream, Pollable, StreamError, StreamResult,
};

use super::VERSION;
use crate::disk::{FileError, FileResult, GrantedPath, OpenMode};
use crate::guest::Guest;
use crate::host_functions::define;

/// The most that a stream takes or gives in one go.
const STREAM_BYTES_MAX: usize = 1 << 20;

#[derive(Clone)]
struct Descriptor {
    place: GrantedPath,
    is_folder: bool,
    flags: DescriptorFlags,
}

struct Listing(std::vec::IntoIter<(String, bool)>);

type Handle = Resource<Descriptor>;
type Outcome<T> = wasmtime::Result<(Result<T, ErrorCode>,)>;

fn code(error: FileError) -> ErrorCode {
    match error {
        FileError::NotFound => ErrorCode::NoEntry,
        FileError::Exists => ErrorCode::Exist,
        FileError::Denied | FileError::ReadOnly => ErrorCode::NotPermitted,
        FileError::IsFolder => ErrorCode::IsDirectory,
        FileError::NotFolder => ErrorCode::NotDirectory,
        FileError::NotEmpty => ErrorCode::NotEmpty,
        FileError::NotPlain => ErrorCode::Unsupported,
        FileError::TooLarge => ErrorCode::FileTooLarge,
        FileError::OverQuota => ErrorCode::Quota,
        FileError::DiskFull => ErrorCode::InsufficientSpace,
        FileError::Other => ErrorCode::Io,
    }
}

fn kind(is_folder: bool) -> DescriptorType {
    if is_folder { DescriptorType::Directory } else { DescriptorType::RegularFile }
}

fn stat(place: &GrantedPath) -> FileResult<DescriptorStat> {
    place.metadata().map(|metadata| DescriptorStat {
        type_: kind(metadata.is_folder),
        link_count: 1,
        size: metadata.bytes,
        data_access_timestamp: None,
        data_modification_timestamp: None,
        status_change_timestamp: None,
    })
}

fn identity(place: &GrantedPath) -> MetadataHashValue {
    MetadataHashValue { lower: place.number(), upper: 0 }
}

impl Descriptor {
    fn writable(self) -> FileResult<GrantedPath> {
        if self.flags.contains(DescriptorFlags::WRITE) { Ok(self.place) } else { Err(FileError::ReadOnly) }
    }
}

fn get(guest: &mut Guest, handle: &Handle) -> wasmtime::Result<Descriptor> {
    Ok(guest.ctx().table.get(handle)?.clone())
}

fn with<T>(guest: &mut Guest, handle: &Handle, act: impl FnOnce(Descriptor) -> FileResult<T>) -> Outcome<T> {
    Ok((act(get(guest, handle)?).map_err(code),))
}

/// The same for something that the guest gets as a new resource.
fn make<T: Send + 'static>(
    guest: &mut Guest,
    handle: &Handle,
    act: impl FnOnce(Descriptor) -> FileResult<T>,
) -> Outcome<Resource<T>> {
    Ok((match with(guest, handle, act)?.0 {
        Ok(made) => Ok(guest.ctx().table.push(made)?),
        Err(code) => Err(code),
    },))
}

/// Without an offset, it appends.
struct Stream(GrantedPath, Option<u64>);

fn stream_error(error: FileError) -> StreamError {
    StreamError::LastOperationFailed(io::Error::other(error.explain("a granted file").message).into())
}

#[wasmtime_wasi::async_trait]
impl Pollable for Stream {
    async fn ready(&mut self) {}
}

impl InputStream for Stream {
    fn read(&mut self, size: usize) -> StreamResult<Bytes> {
        let offset = self.1.get_or_insert_default();
        let content = self.0.read(*offset, size.min(STREAM_BYTES_MAX) as u64).map_err(stream_error)?;
        *offset += content.len() as u64;
        if content.is_empty() && size > 0 { Err(StreamError::Closed) } else { Ok(content.into()) }
    }
}

impl OutputStream for Stream {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        let end = self.0.write(self.1, &bytes).map_err(stream_error)?;
        self.1 = self.1.and(Some(end));
        Ok(())
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(STREAM_BYTES_MAX)
    }
}

fn define_resource<T: 'static>(types: &mut LinkerInstance<'_, Guest>, name: &str) -> wasmtime::Result<()> {
    types.resource(name, ResourceType::host::<T>(), |mut store, index| {
        Ok(store.data_mut().ctx().table.delete(Resource::<T>::new_own(index)).map(drop)?)
    })
}

pub(super) fn link(linker: &mut Linker<Guest>) -> wasmtime::Result<()> {
    let mut preopens = linker.instance(&format!("wasi:filesystem/preopens@{VERSION}"))?;
    define(&mut preopens, "get-directories", |guest, ()| {
        let roots: Vec<_> = guest.folders().map(|folder| GrantedPath::root(&guest.link, folder)).collect();
        let open = |place: GrantedPath| {
            let (name, mut flags) = (place.folder.guest_name.clone(), DescriptorFlags::READ);
            if place.folder.writable {
                flags |= DescriptorFlags::MUTATE_DIRECTORY;
            }
            Ok((guest.ctx().table.push(Descriptor { place, is_folder: true, flags })?, name))
        };
        Ok((roots.into_iter().map(open).collect::<wasmtime::Result<Vec<_>>>()?,))
    })?;
    let mut types = linker.instance(&format!("wasi:filesystem/types@{VERSION}"))?;
    define_resource::<Descriptor>(&mut types, "descriptor")?;
    define_resource::<Listing>(&mut types, "directory-entry-stream")?;
    define(
        &mut types,
        "[method]directory-entry-stream.read-directory-entry",
        |guest, (it,): (Resource<Listing>,)| {
            let next = guest.ctx().table.get_mut(&it)?.0.next();
            Ok((Ok::<_, ErrorCode>(
                next.map(|(name, is_folder)| DirectoryEntry { type_: kind(is_folder), name }),
            ),))
        },
    )?;
    link_methods(&mut types)
}

fn link_methods(types: &mut LinkerInstance<'_, Guest>) -> wasmtime::Result<()> {
    /// Each method's name, whether it makes a resource, its parameters after the descriptor, and its body.
    macro_rules! methods {
        ($($name:literal $how:ident |$it:pat_param $(, $parameter:tt: $type:ty)*| $body:expr,)*) => {$(
            define(types, concat!("[method]descriptor.", $name), |guest, (handle, $($parameter,)*): (Handle, $($type,)*)| {
                $how(guest, &handle, |$it| $body)
            })?;
        )*};
    }
    methods! {
        "read-via-stream" make |it, offset: u64| Ok(Box::new(Stream(it.place, Some(offset))) as DynInputStream),
        "write-via-stream" make |it, offset: u64| Ok(Box::new(Stream(it.writable()?, Some(offset))) as DynOutputStream),
        "append-via-stream" make |it| Ok(Box::new(Stream(it.writable()?, None)) as DynOutputStream),
        "read" with |it, length: u64, offset: u64| it.place.read(offset, length).map(|bytes| {
            let is_at_end = bytes.is_empty() && length > 0;
            (bytes, is_at_end)
        }),
        "write" with |it, bytes: Vec<u8>, offset: u64| it.writable()?.write(Some(offset), &bytes).map(|end| end - offset),
        "set-size" with |it, size: u64| it.writable()?.resize(size),
        "get-flags" with |it| Ok(it.flags),
        "get-type" with |it| Ok(kind(it.is_folder)),
        "stat" with |it| stat(&it.place),
        "stat-at" with |it, _: PathFlags, path: String| stat(&it.place.join(&path)?),
        "metadata-hash" with |it| Ok(identity(&it.place)),
        "metadata-hash-at" with |it, _: PathFlags, path: String| Ok(identity(&it.place.join(&path)?)),
        "read-directory" make |it| Ok(Listing(it.place.list()?.into_iter())),
        "create-directory-at" with |it, path: String| it.place.join(&path)?.make_folder(),
        "remove-directory-at" with |it, path: String| it.place.join(&path)?.remove(true),
        "unlink-file-at" with |it, path: String| it.place.join(&path)?.remove(false),
        "open-at" make |it, _: PathFlags, path: String, how: OpenFlags, flags: DescriptorFlags| {
            let place = it.place.join(&path)?;
            let is_folder = place.open(OpenMode {
                create: how.contains(OpenFlags::CREATE),
                exclusive: how.contains(OpenFlags::EXCLUSIVE),
                truncate: how.contains(OpenFlags::TRUNCATE),
                folder: how.contains(OpenFlags::DIRECTORY),
                write: flags.contains(DescriptorFlags::WRITE),
            })?;
            Ok(Descriptor { place, is_folder, flags })
        },
        "sync" with |_| Ok(()),
        "sync-data" with |_| Ok(()),
        "advise" with |_, _: u64, _: u64, _: Advice| Ok(()),
        "set-times" with |_, _: NewTimestamp, _: NewTimestamp| Ok(()),
        "set-times-at" with |_, _: PathFlags, _: String, _: NewTimestamp, _: NewTimestamp| Ok(()),
        "link-at" with |_, _: PathFlags, _: String, _: Handle, _: String| Err::<(), _>(FileError::NotPlain),
        "symlink-at" with |_, _: String, _: String| Err::<(), _>(FileError::NotPlain),
    }
    define(types, "[method]descriptor.readlink-at", |_, _: (Handle, String)| {
        Ok((Err::<String, _>(ErrorCode::Invalid),))
    })?;
    define(types, "[method]descriptor.is-same-object", |guest, (first, second): (Handle, Handle)| {
        Ok((get(guest, &first)?.place.number() == get(guest, &second)?.place.number(),))
    })?;
    define(
        types,
        "[method]descriptor.rename-at",
        |guest, (from, old, to, new): (Handle, String, Handle, String)| {
            let to = get(guest, &to)?;
            with(guest, &from, |from| from.place.join(&old)?.rename(&to.place.join(&new)?))
        },
    )
}
