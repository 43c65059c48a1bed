//! The table of version 0.81 of the C API, in its order.
//!
//! XLA aborts the process if a function that only describes something fails, so none of those can.

use std::ffi::{c_int, c_void};

use crate::abi::Header;
use crate::buffer::{self, Buffer};
use crate::callbacks::{self, Stream};
use crate::client::{self, Client};
use crate::entry::{Slot, destroy, in_place, slot};
use crate::error::{self, Code, Error, Result};
use crate::event::{self, Event};
use crate::executable::{self, Executable, Loaded};
use crate::topology::{self, Description, Topology};
use crate::{compile, device, execute};

#[repr(C)]
struct Table {
    header: Header,
    version: Version,
    slots: [Slot; 118],
}

#[repr(C)]
struct Version(Header, [c_int; 2]);

/// Newer callers look at some later slots for null, whatever the version.
#[repr(C)]
struct Padded(Table, [usize; 128]);

static TABLE: Padded = {
    let version = Version(Header::of::<Version>(), [0, 81]);
    Padded(Table { header: Header::of::<Table>(), version, slots: SLOTS }, [0; _])
};

/// The plugin's one symbol.
#[unsafe(no_mangle)]
pub extern "C" fn GetPjrtApi() -> *const c_void {
    std::ptr::from_ref(&TABLE).cast()
}

/// A name alone is a function that says it is not implemented.
macro_rules! slots {
    ($($name:ident $(= $slot:expr)?,)+) => {
        pub(crate) const SLOTS: [Slot; 118] = [$(slots!(@one $name $($slot)?)),+];
        #[cfg(test)]
        pub(crate) const NAMES: &[&str] = &[$(stringify!($name)),+];
    };
    (@one $name:ident $slot:expr) => { $slot };
    (@one $name:ident) => { slot(|| absent(stringify!($name))) };
}

slots! {
    Error_Destroy = slot(destroy::<Error>),
    Error_Message = slot(error::message),
    Error_GetCode = slot(error::code),
    Plugin_Initialize = slot(nothing_to_do),
    Plugin_Attributes = slot(client::plugin_attributes),
    Event_Destroy = slot(destroy::<Event>),
    Event_IsReady = slot(event::is_ready),
    Event_Error = slot(event::outcome),
    Event_Await = slot(event::outcome),
    Event_OnReady = slot(event::on_ready),
    Client_Create = slot(client::create),
    Client_Destroy = slot(nothing_to_do),
    Client_PlatformName = slot(client::platform_name::<Client>),
    Client_ProcessIndex = slot(client::process_index::<Client>),
    Client_PlatformVersion = slot(client::platform_version::<Client>),
    Client_Devices = slot(client::cores),
    Client_AddressableDevices = slot(client::cores),
    Client_LookupDevice = slot(client::core),
    Client_LookupAddressableDevice = slot(client::core),
    Client_AddressableMemories = slot(client::memories),
    Client_Compile = slot(compile::for_client),
    Client_DefaultDeviceAssignment = slot(client::default_assignment),
    Client_BufferFromHostBuffer = slot(buffer::upload),
    DeviceDescription_Id = slot(topology::device_id),
    DeviceDescription_ProcessIndex = slot(client::process_index::<Description>),
    DeviceDescription_Attributes = slot(topology::device_attributes),
    DeviceDescription_Kind = slot(topology::device_kind),
    DeviceDescription_DebugString = slot(topology::device_debug_name),
    DeviceDescription_ToString = slot(topology::device_name),
    Device_GetDescription = slot(device::description),
    Device_IsAddressable = slot(device::is_addressable),
    Device_LocalHardwareId = slot(device::hardware_id),
    Device_AddressableMemories = slot(device::memories),
    Device_DefaultMemory = slot(device::default_memory),
    Device_MemoryStats = slot(device::memory_statistics),
    Memory_Id = slot(device::memory_id),
    Memory_Kind = slot(device::memory_kind),
    Memory_DebugString = slot(device::memory_name),
    Memory_ToString = slot(device::memory_name),
    Memory_AddressableByDevices = slot(device::memory_users),
    Executable_Destroy = slot(destroy::<Executable>),
    Executable_Name = slot(executable::name),
    Executable_NumReplicas = slot(executable::replicas),
    Executable_NumPartitions = slot(executable::partitions),
    Executable_NumOutputs = slot(executable::output_count),
    Executable_SizeOfGeneratedCodeInBytes = slot(executable::code_bytes),
    Executable_GetCostAnalysis = slot(executable::costs),
    Executable_OutputMemoryKinds = slot(executable::output_memories),
    Executable_OptimizedProgram = slot(executable::optimized_program),
    Executable_Serialize = slot(compile::serialize),
    LoadedExecutable_Destroy = slot(destroy::<Loaded>),
    LoadedExecutable_GetExecutable = slot(executable::unloaded),
    LoadedExecutable_AddressableDevices = slot(executable::cores),
    LoadedExecutable_Delete = slot(executable::delete),
    LoadedExecutable_IsDeleted = slot(executable::is_deleted),
    LoadedExecutable_Execute = slot(execute::execute),
    Executable_DeserializeAndLoad = in_place::<compile::Deserialize>(),
    LoadedExecutable_Fingerprint = slot(executable::loaded_fingerprint),
    Buffer_Destroy = slot(destroy::<Buffer>),
    Buffer_ElementType = slot(buffer::element_type),
    Buffer_Dimensions = slot(buffer::dims),
    Buffer_UnpaddedDimensions = slot(buffer::dims),
    Buffer_DynamicDimensionIndices = slot(buffer::dynamic_axes),
    Buffer_GetMemoryLayout,
    Buffer_OnDeviceSizeInBytes = slot(buffer::byte_size),
    Buffer_Device = slot(buffer::core),
    Buffer_Memory = slot(buffer::memory),
    Buffer_Delete = slot(buffer::delete),
    Buffer_IsDeleted = slot(buffer::is_deleted),
    Buffer_CopyToDevice = slot(buffer::copy_to_core),
    Buffer_ToHostBuffer = in_place::<buffer::Download>(),
    Buffer_IsOnCpu = slot(buffer::is_on_cpu),
    Buffer_ReadyEvent = slot(buffer::ready_event),
    Buffer_UnsafePointer = slot(buffer::address),
    Buffer_IncreaseExternalReferenceCount,
    Buffer_DecreaseExternalReferenceCount,
    Buffer_OpaqueDeviceMemoryDataPointer,
    CopyToDeviceStream_Destroy = slot(destroy::<Stream>),
    CopyToDeviceStream_AddChunk = slot(callbacks::add_chunk),
    CopyToDeviceStream_TotalBytes = slot(callbacks::total_bytes),
    CopyToDeviceStream_GranuleSize = slot(callbacks::granule_bytes),
    CopyToDeviceStream_CurrentBytes = slot(callbacks::current_bytes),
    TopologyDescription_Create = slot(topology::create),
    TopologyDescription_Destroy = slot(destroy::<Topology>),
    TopologyDescription_PlatformName = slot(client::platform_name::<Topology>),
    TopologyDescription_PlatformVersion = slot(client::platform_version::<Topology>),
    TopologyDescription_GetDeviceDescriptions = slot(topology::descriptions),
    TopologyDescription_Serialize = slot(topology::serialize),
    TopologyDescription_Attributes = slot(topology::attributes),
    Compile = slot(compile::for_topology),
    Executable_OutputElementTypes = slot(executable::output_types),
    Executable_OutputDimensions = slot(executable::output_dims),
    Buffer_CopyToMemory = slot(buffer::copy_to_memory),
    Client_CreateViewOfDeviceBuffer,
    Executable_Fingerprint = slot(executable::fingerprint),
    Client_TopologyDescription = slot(client::topology),
    Executable_GetCompiledMemoryStats = slot(executable::memory_statistics),
    Memory_Kind_Id = slot(device::memory_kind_id),
    ExecuteContext_Create,
    ExecuteContext_Destroy,
    Buffer_CopyRawToHost,
    AsyncHostToDeviceTransferManager_Destroy,
    AsyncHostToDeviceTransferManager_TransferData,
    Client_CreateBuffersForAsyncHostToDevice,
    AsyncHostToDeviceTransferManager_RetrieveBuffer,
    AsyncHostToDeviceTransferManager_Device,
    AsyncHostToDeviceTransferManager_BufferCount,
    AsyncHostToDeviceTransferManager_BufferSize,
    AsyncHostToDeviceTransferManager_SetBufferError,
    AsyncHostToDeviceTransferManager_AddMetadata,
    Client_DmaMap,
    Client_DmaUnmap,
    Client_CreateUninitializedBuffer,
    Client_UpdateGlobalProcessInfo = slot(nothing_to_do),
    TopologyDescription_Deserialize = slot(topology::deserialize),
    Client_CreateAliasBuffer,
    Client_FulfillAliasBuffer,
    LoadedExecutable_GetDeviceAssignment = slot(executable::assignment),
}

fn absent(name: &str) -> Result<()> {
    Err(Code::Unimplemented.because(format!("systole does not implement PJRT_{name}")))
}

fn nothing_to_do() -> Result<()> {
    Ok(())
}
