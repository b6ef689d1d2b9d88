//! A method for each of the club's functions, and how any of them is called.

mod admin_catalogue;
mod admin_players;
mod clickerz;
mod community;
mod friends;
mod groups;
mod players;

use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{AccountId, Club, ClubError, http};

impl Club {
    /// As the signed-in player if there is one, and else as a visitor.
    pub(crate) async fn ask<T: DeserializeOwned>(
        &self,
        name: &str,
        arguments: Value,
    ) -> Result<T, ClubError> {
        match self.call(name, arguments.clone()).await {
            Err(ClubError::SignedOut) => http::send(self.rpc(name, &arguments)).await,
            answer => answer,
        }
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &self,
        name: &str,
        arguments: Value,
    ) -> Result<T, ClubError> {
        self.call_as(&self.account()?, name, arguments).await
    }

    pub(crate) async fn call_as<T: DeserializeOwned>(
        &self,
        account: &AccountId,
        name: &str,
        arguments: Value,
    ) -> Result<T, ClubError> {
        self.send_as(account, || self.rpc(name, &arguments)).await
    }

    fn rpc(&self, name: &str, arguments: &Value) -> RequestBuilder {
        self.json(Method::POST, &format!("rest/v1/rpc/{name}"), arguments)
    }
}
