//! Coming in, going quiet, leaving, and what any member may ask.

use plafee_engines::tidy;
use subtle::ConstantTimeEq;

use super::budget::Budget;
use super::{Attendee, Host, Phase};
use crate::io::{Io, LOCAL};
use crate::record::{MAX_MEMBERS, clean_name};
use crate::wire::{Credential, Denial, Down, Hello, Standing};
use crate::{
    Address, ChatLine, Intent, LinkId, MAX_CHAT, MAX_NAME, MAX_PEOPLE, Member, PeerKey, Presence,
    Refusal,
};

/// Lines kept for members who are cut off.
const CHAT_KEPT: usize = 50;

impl Host {
    pub(super) fn admit(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, hello: Hello) {
        if let Err(denial) = self.check_entry(io, link, peer, &hello) {
            denial.into_iter().for_each(|denial| io.down(link, Down::Denied(denial)));
            return io.close(link);
        }
        if let Some(replaced) = self.attendees.remove(&peer) {
            io.sever(replaced.link);
        }
        let standing = hello.standing.filter(|standing| standing.room == self.record.id);
        standing.inspect(|standing| self.rise_above(io, standing));
        self.enrol(io, link, peer, hello);
        self.seat_people(io);
        self.publish(io);

        io.keep(link, None);
        io.down(link, Down::Welcome(Box::new(self.record.clone())));
        io.down(link, Down::Delays(self.delays.clone()));
        self.attendees.insert(
            peer,
            Attendee {
                link,
                budget: Budget::new(50, 200),
                call_budget: Budget::new(2, 40),
                chat_budget: Budget::new(4, 40),
            },
        );
        self.show_matches(io, peer, standing.and_then(|standing| standing.tip));
        self.repeat_missed_chat(io, link, peer, standing);
    }

    /// Someone who has proved nothing is told nothing: the error is `None`.
    fn check_entry(
        &mut self,
        io: &Io,
        link: LinkId,
        peer: PeerKey,
        hello: &Hello,
    ) -> Result<(), Option<Denial>> {
        if link == LOCAL {
            return Ok(());
        }
        // Whoever has left is a stranger again, once the match that keeps their seat is over.
        let member = self.record.member(peer).map(|member| member.presence);
        let has_seat = self.record.plan.seat_of(peer).is_some();
        let member = member.filter(|&presence| presence != Presence::Left || has_seat);
        let means_this_room = hello.standing.is_none_or(|standing| standing.room == self.record.id);
        let is_invited = match hello.credential {
            Credential::Code(proof) if self.gate.accepts(link, proof, self.record.code) => true,
            Credential::Code(_) => return Err(None),
            Credential::Token(token) => token.ct_eq(&self.record.token).into(),
        };
        if peer == io.me || !(is_invited || means_this_room) {
            return Err(None);
        }
        let denial = match member {
            None if self.record.kicked.contains(&peer) => Some(Denial::Kicked),
            None if !is_invited => Some(Denial::StaleToken),
            _ if hello.rules.denial().is_some() => hello.rules.denial(),
            None if self.record.locked => Some(Denial::Locked),
            None | Some(Presence::Left) if !self.make_room(io) => Some(Denial::Full),
            _ => None,
        };
        denial.map_or(Ok(()), |denial| Err(Some(denial)))
    }

    /// In a full room, someone who is long gone and has no seat gives way.
    fn make_room(&mut self, io: &Io) -> bool {
        if self.record.people().count() < MAX_PEOPLE {
            return true;
        }
        let is_idle = |key| self.is_absent(io, key) && self.record.plan.seat_of(key).is_none();
        let idle = self.record.people().map(|member| member.key).find(|&key| is_idle(key));
        idle.inspect(|&key| self.set_presence(io, key, Presence::Left)).is_some()
    }

    fn enrol(&mut self, io: &Io, link: LinkId, peer: PeerKey, hello: Hello) {
        let is_new =
            self.record.member(peer).is_none_or(|member| member.presence == Presence::Left);
        if self.record.member(peer).is_none() {
            if self.record.members.len() >= MAX_MEMBERS
                && let Some(oldest) =
                    self.record.members.iter().position(|member| member.presence == Presence::Left)
            {
                self.chat_floor.remove(&self.record.members.remove(oldest).key);
            }
            let (name, presence) = (self.unique_name(peer, &hello.name), Presence::Here);
            let member = Member {
                key: peer,
                name,
                account: hello.account,
                presence,
                route: None,
                addresses: vec![],
                adult: false,
                wins: 0,
                run: 0,
            };
            self.record.members.push(member);
        }
        if is_new {
            self.chat_floor.insert(peer, self.chat.back().map_or(0, |(number, _)| *number));
            if !hello.watch {
                self.record.enqueue(peer);
            }
        }
        self.set_presence(io, peer, Presence::Here);
        self.set_addresses(peer, hello.addresses);
        let name = self.unique_name(peer, &hello.name);
        if let Some(member) = self.record.member_mut(peer) {
            // Someone who has signed in or out since they were last here has another name too.
            if std::mem::replace(&mut member.account, hello.account) != hello.account {
                member.name = name;
            }
            member.route = io.route(link);
            member.adult |= hello.adult;
        }
    }

    /// A name that nobody else in the room has, so that the table can tell people apart.
    fn unique_name(&self, peer: PeerKey, typed: &str) -> String {
        let name = clean_name(typed);
        let is_free = |name: &String| {
            self.record.people().all(|member| member.key == peer || member.name != *name)
        };
        let stem: String = name.chars().take(MAX_NAME - 3).collect();
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        std::iter::once(name.clone())
            .chain(numbered)
            .find(is_free)
            .expect("there are more numbers than people")
    }

    pub(super) fn set_addresses(&mut self, peer: PeerKey, mut addresses: Vec<Address>) {
        Address::bound(&mut addresses);
        if let Some(member) = self.record.member_mut(peer) {
            member.addresses = addresses;
        }
    }

    /// The link has moved to another connection.
    pub(crate) fn note_route(&mut self, io: &Io, link: LinkId) {
        let attendee = self.attendees.iter().find(|(_, attendee)| attendee.link == link);
        if let Some(member) = attendee.and_then(|(&key, _)| self.record.member_mut(key)) {
            member.route = io.route(link);
        }
    }

    pub(super) fn set_presence(&mut self, io: &Io, key: PeerKey, presence: Presence) {
        let Some(member) = self.record.member_mut(key) else { return };
        member.presence = presence;
        self.grace_ends.remove(&key);
        match presence {
            Presence::Here => {}
            Presence::Away => drop(self.grace_ends.insert(key, io.now + self.record.grace)),
            Presence::Left => self.record.queue.retain(|&waiting| waiting != key),
        }
    }

    /// Whether someone has left, been kicked, or been away for longer than the grace period.
    pub(super) fn is_absent(&self, io: &Io, key: PeerKey) -> bool {
        !self.record.is_here(key) && self.grace_ends.get(&key).is_none_or(|&end| io.now >= end)
    }

    pub(super) fn notice_lost_links(&mut self, io: &Io) {
        let lost: Vec<_> =
            self.attendees.extract_if(.., |_, attendee| !io.is_open(attendee.link)).collect();
        lost.into_iter().for_each(|(key, _)| self.set_presence(io, key, Presence::Away));
    }

    pub(super) fn spend(&mut self, io: &Io, peer: PeerKey) -> Result<(), Refusal> {
        self.attendees.get_mut(&peer).ok_or(Refusal::NoSuchPerson)?.budget.spend(io.now)
    }

    pub(super) fn request(
        &mut self,
        io: &mut Io,
        peer: PeerKey,
        intent: Intent,
    ) -> Result<(), Refusal> {
        if intent != Intent::Leave {
            self.spend(io, peer)?;
        }
        match intent {
            Intent::Chat(text) => return self.chat(io, peer, &text),
            Intent::Owner(order) if peer == self.record.acting_owner() => {
                return self.obey(io, order);
            }
            Intent::Owner(_) => return Err(Refusal::NotOwner),
            Intent::Act(_) => return Err(Refusal::Malformed),
            Intent::Abandon => return Err(Refusal::HostIsHere),
            Intent::Play => self.record.enqueue(peer),
            Intent::SitOut => self.record.sit_out(peer),
            Intent::Rename(typed) => {
                let name = self.unique_name(peer, &typed);
                self.record.member_mut(peer).ok_or(Refusal::NoSuchPerson)?.name = name;
            }
            Intent::ConfirmAdult => {
                let was_kept_out = !self.record.may_see(peer, self.adults_only);
                self.record.member_mut(peer).ok_or(Refusal::NoSuchPerson)?.adult = true;
                if was_kept_out && matches!(self.phase, Phase::Playing(_)) {
                    self.show_matches(io, peer, None);
                }
            }
            Intent::Leave => {
                self.attendees.remove(&peer).inspect(|attendee| io.close(attendee.link));
                self.set_presence(io, peer, Presence::Left);
            }
        }
        Ok(())
    }

    fn chat(&mut self, io: &mut Io, from: PeerKey, typed: &str) -> Result<(), Refusal> {
        let text = tidy(typed);
        match text.chars().count() {
            0 => return Err(Refusal::Blank),
            length if length > MAX_CHAT => return Err(Refusal::TooLong),
            _ if !self.record.may_see(from, self.adults_only) => return Err(Refusal::AdultsOnly),
            _ => self
                .attendees
                .get_mut(&from)
                .ok_or(Refusal::NoSuchPerson)?
                .chat_budget
                .spend(io.now)?,
        }
        let name = self.record.member(from).ok_or(Refusal::NoSuchPerson)?.name.clone();
        let (number, line) =
            (self.chat.back().map_or(1, |(last, _)| last + 1), ChatLine { from, name, text });
        for (_, attendee) in
            self.attendees.iter().filter(|(key, _)| self.record.may_see(**key, self.adults_only))
        {
            io.down(attendee.link, Down::Chat { number, line: line.clone() });
        }
        self.chat.push_back((number, line));
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
        Ok(())
    }

    fn repeat_missed_chat(
        &self,
        io: &mut Io,
        link: LinkId,
        peer: PeerKey,
        standing: Option<Standing>,
    ) {
        let heard_here = standing
            .filter(|standing| standing.host == io.me && standing.epoch >= self.first_epoch);
        let floor =
            self.chat_floor.get(&peer).copied().max(heard_here.map(|standing| standing.last_chat));
        let missed = self.chat.iter().filter(|(number, _)| Some(*number) > floor);
        for (number, line) in missed.filter(|_| self.record.may_see(peer, self.adults_only)) {
            io.down(link, Down::Chat { number: *number, line: line.clone() });
        }
    }
}
