//! PLAFEE in a browser. `page/loader.js` calls [`start`]; `cargo xtask web` puts the two together.
#![cfg(target_arch = "wasm32")]

mod page;
mod tab;

use std::sync::Arc;

use plafee_runtime::{ClubChoice, Device, DeviceConfig, ServePage, page_address, variable};
use plafee_ui::{App, UiMap};
use wasm_bindgen::prelude::*;

use crate::page::{Errands, Page};
use crate::tab::Tab;

/// Opens the arcade on the page's canvas.
#[wasm_bindgen]
pub async fn start(page: Page, is_served_by_hub: bool) -> Result<(), JsValue> {
    let address = web_sys::window().ok_or("there is no window")?.location().href()?;
    let fragment = address.split_once('#').map(|(_, fragment)| fragment.to_owned());
    let hub = is_served_by_hub.then(page_address);
    // The hub that serves the page would otherwise stand in for the build's club on Supabase.
    let is_kept = |club: &_| is_served_by_hub && matches!(club, ClubChoice::Supabase { .. });
    let club = ClubChoice::baked_in().filter(is_kept);
    let serve_page = Some(Arc::new(|| Ok(page_address())) as ServePage);
    let device = Device::open(DeviceConfig { hub, club, serve_page, ..DeviceConfig::default() });
    let device = device.map_err(|fault| fault.to_string())?;

    let canvas = page.canvas();
    let open = move |context: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
        let ctx = &context.egui_ctx;
        ctx.add_plugin(Errands::of(&page));
        if variable("PLAFEE_UI_MAP").is_some() {
            ctx.add_plugin(UiMap::new(publish_map));
        }
        let mut app = App::new(ctx, device, None);
        // Supabase repeats there why a sign-in with Twitch has failed.
        match fragment.filter(|fragment| !fragment.is_empty() && !fragment.starts_with("error=")) {
            Some(fragment) => app.follow(ctx, &fragment),
            None if page.was_in_room() => app.rejoin(ctx),
            None => {}
        }
        Ok(Box::new(Tab::new(app, page)))
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(open)).await
}

fn publish_map(map: &str) {
    js_sys::Reflect::set(&js_sys::global(), &"PLAFEE_UI_MAP".into(), &map.into()).ok();
}
