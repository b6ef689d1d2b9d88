//! Sending a code by mail.

use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::transport::smtp::SmtpTransportBuilder;
use lettre::{Address, Message, SmtpTransport, Transport};
use url::Url;

use super::Refusal;
use crate::HubError;
use crate::database::is_loopback;

const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct MailConfig {
    /// `smtps://USER:PASSWORD@HOST`, or `smtp://…:587?tls=required` for STARTTLS.
    pub smtp_url: String,
    /// Such as `The club <club@example.org>`.
    pub from: String,
}

impl MailConfig {
    pub(crate) fn check(&self, loopback_only: bool) -> Result<(), HubError> {
        self.parse()?;
        let url = Url::parse(&self.smtp_url).map_err(|_| malformed())?;
        let is_encrypted = url.scheme() == "smtps"
            || url.query_pairs().any(|(name, value)| name == "tls" && value == "required");
        if url.host_str().is_some_and(is_loopback) {
            Ok(())
        } else if loopback_only {
            Err(HubError::Setting("on loopback, the mail server must be on this machine"))
        } else if url.password().is_some() && !is_encrypted {
            Err(HubError::Setting("an SMTP password needs smtps://, or ?tls=required"))
        } else {
            Ok(())
        }
    }

    fn parse(&self) -> Result<(SmtpTransportBuilder, Mailbox), HubError> {
        let transport = SmtpTransport::from_url(&self.smtp_url).map_err(|_| malformed())?;
        let from =
            self.from.parse().map_err(|_| HubError::Setting("the sender is no mail address"))?;
        Ok((transport, from))
    }
}

fn malformed() -> HubError {
    HubError::Setting("an SMTP URL is written smtps://USER:PASSWORD@HOST, or smtp://HOST:PORT")
}

#[derive(Clone)]
pub(super) struct Mailer {
    transport: SmtpTransport,
    from: Mailbox,
}

impl Mailer {
    pub(super) fn new(config: &MailConfig) -> Result<Self, HubError> {
        let (transport, from) = config.parse()?;
        Ok(Self { transport: transport.timeout(Some(TIMEOUT)).build(), from })
    }

    pub(super) async fn send(
        self,
        to: Address,
        subject: &str,
        text: String,
    ) -> Result<(), Refusal> {
        let failed = |cause: &dyn std::fmt::Display| {
            tracing::error!("cannot send mail: {cause}");
            Refusal::new(500, "email_send_failed", "The club could not send the mail")
        };
        let id = data_encoding::HEXLOWER.encode(&super::random::<16>());
        let id = format!("<{id}@{}>", self.from.email.domain());
        let message = Message::builder().message_id(Some(id)).from(self.from).to(to.into());
        let message = message.subject(subject).header(ContentType::TEXT_PLAIN).body(text);
        let message = message.map_err(|cause| failed(&cause))?;
        let sent = tokio::task::spawn_blocking(move || self.transport.send(&message)).await;
        sent.map_err(|cause| failed(&cause))?.map(drop).map_err(|cause| failed(&cause))
    }
}
