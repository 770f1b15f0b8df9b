//! Finding a device: each back end in turn, and any graphics card before drawing in software.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::{Adapter, AdapterInfo, Backend, Backends, DeviceType, Features, Instance, Limits};
use winit::event_loop::OwnedDisplayHandle;

/// A table's textures are small and come and go, and only a block that is wholly free is given back.
const MEMORY_BLOCKS: std::ops::Range<u64> = 4 << 20..4 << 20;

const BACK_ENDS: &[Backend] = if cfg!(windows) {
    &[Backend::Dx12, Backend::Vulkan, Backend::Gl]
} else if cfg!(target_os = "macos") {
    &[Backend::Metal]
} else {
    &[Backend::Vulkan, Backend::Gl]
};
const KINDS: [DeviceType; 4] =
    [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::Other, DeviceType::VirtualGpu];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Software {
    Allowed,
    Refused,
}

pub(super) struct Devices {
    display: OwnedDisplayHandle,
    memo: Memo,
    current: Option<AdapterInfo>,
    condemned: Vec<AdapterInfo>,
}

impl Devices {
    pub(super) fn new(display: OwnedDisplayHandle, data_folder: &Path) -> Self {
        let memo = Memo::read(data_folder, Backends::from_env().unwrap_or(Backends::all()));
        Self { display, memo, current: None, condemned: Vec::new() }
    }

    pub(super) fn open(&mut self, software: Software) -> Option<RenderResources> {
        let mut reserve = Vec::new();
        for back_end in self.memo.order.clone() {
            self.memo.about_to_try(back_end);
            let instance = self.instance(back_end);
            let mut adapters = block_on(instance.enumerate_adapters(back_end.into()));
            adapters
                .sort_by_key(|adapter| KINDS.iter().position(|&kind| kind == adapter.get_info().device_type));
            for adapter in adapters {
                if adapter.get_info().device_type == DeviceType::Cpu {
                    reserve.push((instance.clone(), adapter));
                } else if let Some(device) = self.request(&instance, adapter) {
                    return Some(device);
                }
            }
        }
        let mut reserve = reserve.into_iter().filter(|_| software == Software::Allowed);
        reserve.find_map(|(instance, adapter)| self.request(&instance, adapter))
    }

    fn instance(&self, back_end: Backend) -> Instance {
        let mut descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(self.display.clone()));
        (descriptor.backends, descriptor.flags) = (back_end.into(), wgpu::InstanceFlags::empty().with_env());
        // The one that Windows comes with.
        descriptor.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
        Instance::new(descriptor)
    }

    /// Asks every adapter for no more than an old laptop has, so that Bevy draws the same way on all of them.
    fn request(&mut self, instance: &Instance, adapter: Adapter) -> Option<RenderResources> {
        let info = adapter.get_info();
        if self.condemned.contains(&info) {
            return None;
        }
        self.memo.about_to_try(info.backend);
        let wanted = wgpu::DeviceDescriptor {
            required_features: adapter.features() & Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES,
            required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: MEMORY_BLOCKS },
            ..Default::default()
        };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        self.current = Some(info.clone());
        Some(RenderResources(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(info)),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
        ))
    }

    pub(super) fn is_software(&self) -> bool {
        self.current.as_ref().is_some_and(|info| info.device_type == DeviceType::Cpu)
    }

    pub(super) fn approve(&self) {
        self.current.iter().for_each(|info| self.memo.begin_with(info.backend));
    }

    /// The current adapter is not tried again.
    pub(super) fn condemn(&mut self) {
        self.condemned.extend(self.current.take());
    }

    pub(super) fn forgive_all(&mut self) {
        self.condemned.clear();
    }
}

impl fmt::Display for Devices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.current.iter().try_for_each(|info| write!(f, "{} on {}", info.backend, info.name))
    }
}

/// The back end that the next start begins with. A bad driver can end the program with no error to catch,
/// so while one is on trial, the file names the next.
struct Memo {
    path: PathBuf,
    order: Vec<Backend>,
}

impl Memo {
    fn read(data_folder: &Path, allowed: Backends) -> Self {
        let path = taoyuan_files::machine_folder(data_folder).join("graphics.txt");
        let named = taoyuan_files::read_text_file(&path).unwrap_or_default();
        let mut order: Vec<_> = BACK_ENDS.iter().copied().filter(|&it| allowed.contains(it.into())).collect();
        let first = order.iter().position(|it| named.trim().eq_ignore_ascii_case(it.to_str()));
        order.rotate_left(first.unwrap_or(0));
        Self { path, order }
    }

    fn about_to_try(&self, back_end: Backend) {
        let next = self.order.iter().cycle().skip_while(|&&it| it != back_end).nth(1);
        next.into_iter().for_each(|&next| self.begin_with(next));
    }

    /// It is only a hint, so the start does not wait for the disk.
    fn begin_with(&self, back_end: Backend) {
        _ = std::fs::write(&self.path, back_end.to_str());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_back_end_that_ends_the_program_is_tried_last_and_one_that_works_first() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(taoyuan_files::machine_folder(folder.path())).unwrap();
        let start = || Memo::read(folder.path(), Backends::all());
        for &back_end in BACK_ENDS.iter().chain(BACK_ENDS) {
            assert_eq!(start().order[0], back_end);
            start().about_to_try(back_end);
            assert_eq!(start().order.last(), Some(&back_end));
        }
        let last = BACK_ENDS[BACK_ENDS.len() - 1];
        start().begin_with(last);
        assert_eq!(start().order[0], last);
        assert_eq!(Memo::read(folder.path(), BACK_ENDS[0].into()).order, [BACK_ENDS[0]]);
    }
}
