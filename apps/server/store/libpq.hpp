// PostgreSQL's client library, loaded when it is first needed. It brings some thirty libraries with
// it, and a host who keeps SQLite should not have to install them.
#pragma once

#include <libpq-fe.h>

namespace server {

class Libpq {
  /// Throws, saying what to install, if the library or the function is missing.
  static void* find(const char* name);

 public:
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a member's name
#define PENTACADE_PQ(name) \
  decltype(&PQ##name) name = reinterpret_cast<decltype(&PQ##name)>(find("PQ" #name))
  PENTACADE_PQ(clear);
  PENTACADE_PQ(connectdbParams);
  PENTACADE_PQ(conninfoFree);
  PENTACADE_PQ(conninfoParse);
  PENTACADE_PQ(consumeInput);
  PENTACADE_PQ(db);
  PENTACADE_PQ(errorMessage);
  PENTACADE_PQ(finish);
  PENTACADE_PQ(flush);
  PENTACADE_PQ(getResult);
  PENTACADE_PQ(getvalue);
  PENTACADE_PQ(host);
  PENTACADE_PQ(isBusy);
  PENTACADE_PQ(nfields);
  PENTACADE_PQ(ntuples);
  PENTACADE_PQ(resultErrorField);
  PENTACADE_PQ(resultErrorMessage);
  PENTACADE_PQ(resultStatus);
  PENTACADE_PQ(sendQueryParams);
  PENTACADE_PQ(setNoticeProcessor);
  PENTACADE_PQ(setnonblocking);
  PENTACADE_PQ(socket);
  PENTACADE_PQ(sslInUse);
  PENTACADE_PQ(status);
  PENTACADE_PQ(user);
#undef PENTACADE_PQ
  // NOLINTEND(bugprone-macro-parentheses)
};

const Libpq& pq();

}  // namespace server
