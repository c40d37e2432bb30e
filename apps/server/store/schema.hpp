// The database's tables, as numbered migrations. docs/database.md describes them.
#pragma once

#include "apps/server/store/sql.hpp"

namespace server {

/// The database is not one that this release may use. The text goes on from "the database X".
struct UnfitDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Only reads. An empty database has version 0. Throws `UnfitDatabase`.
int schema_version(Sql& sql);

/// Brings the database up to date, and returns the random name that it has had from its start.
/// Several processes may do so at once.
std::string migrate(Sql& sql);

}  // namespace server
