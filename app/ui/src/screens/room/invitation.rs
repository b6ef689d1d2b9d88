//! The QR code that seats a phone, and who can use it.

use egui::{Align2, Mesh, Painter, Rect, Ui, Vec2, vec2};
use plafee_room::{Audience, Coverage, Invite};
use plafee_runtime::{WebLink, WebLinkError};
use qrcode::{Color, EcLevel, QrCode};

use super::{Dialog, Room};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{GAP, QR_INK, QR_PAPER, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, hotspot, paint_panel, row, stepper_ui};

/// The empty margin that scanners expect, in modules.
const QUIET_ZONE: usize = 4;
/// Three pixels a module, for a host on one network.
const PANEL_HEIGHT: f32 = 228.0;

/// An invite, as browsers can open it.
pub(crate) struct Invitation {
    /// What the links were made from.
    pub source: (Invite, Coverage),
    /// The widest first. A link with no code is too long for one.
    links: Result<Vec<(WebLink, Option<QrCode>)>, WebLinkError>,
    chosen: usize,
}

impl Invitation {
    pub(crate) fn new(
        source: (Invite, Coverage),
        links: Result<Vec<WebLink>, WebLinkError>,
    ) -> Self {
        let with_code = |link: WebLink| {
            // Capitals pack in two thirds of the room, and an invite is read in either case.
            let (page, fragment) = link.url.split_once('#').unwrap_or((&link.url, ""));
            let text = format!("{page}#{}", fragment.to_ascii_uppercase());
            (link, QrCode::with_error_correction_level(text, EcLevel::L).ok())
        };
        let links = links.map(|links| links.into_iter().map(with_code).collect());
        Self { source, links, chosen: 0 }
    }

    fn shown(&self) -> Result<&(WebLink, Option<QrCode>), &WebLinkError> {
        self.links.as_ref().map(|links| &links[self.chosen])
    }
}

impl Room<'_> {
    /// What "Copy link" copies: one that both a browser and the desktop open, if there is one.
    pub(super) fn link_to_share(&self) -> String {
        let Some(invitation) = &self.visit.desk.invitation else {
            return self.record.invite().to_string();
        };
        invitation.shown().map_or(invitation.source.0.to_string(), |(link, _)| link.url.clone())
    }

    /// Who can reach the room, with the code if `rect` is high enough. It opens the dialog.
    fn qr_at(&mut self, ui: &Ui, rect: Rect) {
        let (look, Some(invitation)) = (self.look, &self.visit.desk.invitation) else { return };
        let shown = invitation.shown().ok();
        let words =
            shown.map_or_else(|| say!(look, "qr-none"), |(link, _)| audience(look, link.audience));
        let name = say!(look, "qr-open", audience = words.as_str());
        let code = shown.and_then(|(_, code)| code.as_ref()).filter(|_| !look.hides_codes);
        let is_clicked = match code.filter(|_| rect.height() >= PANEL_HEIGHT) {
            None => Button::new(look, name).icon(Icon::Link).colour(look.theme.focus).at(ui, rect),
            Some(code) => {
                paint_panel(ui.painter(), look, rect, look.theme.focus);
                let mut inside = rect.shrink(10.0);
                let caption = format!("{} · {words}", say!(look, "qr-title"));
                let line = inside.cut_bottom(16.0);
                Text::body(caption, look.theme.text).paint(
                    ui.painter(),
                    line,
                    Align2::CENTER_CENTER,
                );
                paint_code(ui.painter(), code, inside);
                hotspot(ui, look, rect, "qr", &name, true).clicked()
            }
        };
        if is_clicked {
            self.open(Dialog::Invitation);
        }
    }

    pub(super) fn qr_button_ui(&mut self, ui: &mut Ui) {
        if self.visit.desk.invitation.is_some() {
            let rect = row(ui, TARGET);
            self.qr_at(ui, rect);
        }
    }

    /// [`Self::qr_at`], as large as the top of a column can spare.
    pub(super) fn qr_above(&mut self, ui: &Ui, column: &mut Rect) {
        let Some(invitation) = &self.visit.desk.invitation else { return };
        let is_large = invitation.links.is_ok()
            && !self.look.hides_codes
            && column.height() > 2.8 * PANEL_HEIGHT;
        self.qr_at(ui, column.cut_top(if is_large { PANEL_HEIGHT + 1.0 } else { TARGET }));
    }

    pub(super) fn invitation_ui(&mut self, ui: &mut Ui) {
        let (look, Some(invitation)) = (self.look, &mut self.visit.desk.invitation) else { return };
        let links = match &invitation.links {
            Ok(links) => links,
            Err(fault) => return Text::body(excuse(look, fault), look.theme.text).show(ui),
        };
        let (link, code) = &links[invitation.chosen];
        if look.hides_codes {
            Text::body(say!(look, "qr-hidden"), look.theme.alert).show_centred(ui);
        } else if let Some(code) = code {
            let room = ui.ctx().content_rect().height() - 5.0 * (TARGET + GAP);
            let place = row(ui, ui.available_width().min(room.max(200.0)));
            paint_code(ui.painter(), code, place);
            announce(ui, place, &say!(look, "qr-of", link = link.url.as_str()));
        }
        let help = say!(look, format!("{}-help", key_of(link.audience)));
        Text::body(help, look.theme.text).show_centred(ui);
        if links.len() > 1 {
            let (name, choices) = (say!(look, "qr-audience"), Vec::from_iter(0..links.len()));
            let describe = |index: usize| audience(look, links[index].0.audience);
            let chosen =
                stepper_ui(ui, look, &name, (&choices[..], invitation.chosen), true, describe);
            invitation.chosen = chosen.unwrap_or(invitation.chosen);
        }
        let places = columns(row(ui, TARGET), 2);
        self.copy_ui(ui, &places);
    }
}

fn key_of(audience: Audience) -> &'static str {
    match audience {
        Audience::Nobody | Audience::ThisMachine => "qr-this-device",
        Audience::ThisNetwork | Audience::Desktops => "qr-this-network",
        Audience::Anywhere => "qr-anywhere",
    }
}

fn audience(look: &Look, audience: Audience) -> String {
    say!(look, key_of(audience))
}

fn excuse(look: &Look, fault: &WebLinkError) -> String {
    match fault {
        WebLinkError::NoBundle => say!(look, "qr-no-bundle"),
        WebLinkError::CannotServe(cause) => say!(look, "qr-cannot-serve", cause = cause.as_str()),
        WebLinkError::NeedsHub => say!(look, "qr-needs-hub"),
    }
}

/// Dark on light in every theme, and on whole pixels, because cameras need both.
fn paint_code(painter: &Painter, code: &QrCode, rect: Rect) {
    let (modules, scale) = (code.width() + 2 * QUIET_ZONE, painter.pixels_per_point());
    let pixels = rect.size().min_elem() * scale / modules as f32;
    let module = if pixels < 1.0 { pixels } else { pixels.floor() } / scale;
    let size = Vec2::splat(module * modules as f32);
    let corner = ((rect.center() - size / 2.0) * scale).round() / scale;
    painter.rect_filled(Rect::from_min_size(corner, size), 4.0, QR_PAPER);
    let mut mesh = Mesh::default();
    for (y, line) in code.to_colors().chunks(code.width()).enumerate() {
        let mut x = 0;
        for run in line.chunk_by(PartialEq::eq) {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            if run[0] == Color::Dark {
                mesh.add_colored_rect(
                    Rect::from_min_size(at, vec2(run.len() as f32, 1.0) * module),
                    QR_INK,
                );
            }
            x += run.len();
        }
    }
    painter.add(mesh);
}
