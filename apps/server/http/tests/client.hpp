// A running server with a site of its own, and a client that sends it exactly the bytes given.
#pragma once

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <thread>

#include "apps/server/http/listener.hpp"
#include "apps/server/http/site.hpp"

namespace server {

struct Answer {
  /// 0 if the server hung up without one.
  int status = 0;
  std::map<std::string, std::string> headers;
  std::string body;
};

class Client {
 public:
  explicit Client(std::uint16_t port, const char* loopback_address = "127.0.0.1")
      : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval give_up{.tv_sec = 20};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &give_up, sizeof give_up);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    inet_pton(AF_INET, loopback_address, &address.sin_addr);
    connected_ = connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { close(socket_); }

  bool connected() const { return connected_; }

  void say(const std::string& bytes) const {
    EXPECT_EQ(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
  }

  Answer hear(bool with_body = true) {
    Answer answer;
    const std::string first = line();
    if (first.empty()) return answer;
    EXPECT_TRUE(first.starts_with("HTTP/1.")) << first;
    answer.status = std::stoi(first.substr(first.find(' ')));
    for (std::string header = line(); !header.empty(); header = line()) {
      const std::size_t colon = header.find(": ");
      answer.headers[header.substr(0, colon)] = header.substr(colon + 2);
    }
    if (with_body && answer.headers.contains("Content-Length")) {
      answer.body = take(std::stoul(answer.headers["Content-Length"]));
    }
    return answer;
  }

  Answer ask(const std::string& method, const std::string& target, const std::string& header = "") {
    say(method + ' ' + target + " HTTP/1.1\r\nHost: test\r\n" + header +
        (header.empty() ? "\r\n" : "\r\n\r\n"));
    return hear(method != "HEAD");
  }

  /// Fewer if the server hangs up.
  std::string take(std::size_t size) {
    while (unread_.size() < size && receive()) continue;
    std::string taken = unread_.substr(0, size);
    unread_.erase(0, size);
    return taken;
  }

 private:
  bool receive() {
    std::array<char, 65536> bytes{};
    const ssize_t size = recv(socket_, bytes.data(), bytes.size(), 0);
    EXPECT_GE(size, 0) << "the server neither answered nor hung up cleanly";
    if (size > 0) unread_.append(bytes.data(), size);
    return size > 0;
  }

  std::string line() {
    while (unread_.find("\r\n") == std::string::npos) {
      if (!receive()) return "";
    }
    std::string text = take(unread_.find("\r\n"));
    take(2);
    return text;
  }

  int socket_;
  bool connected_ = false;
  std::string unread_;
};

inline Service serving(const Routes& routes) {
  return [routes](const Request& request, const Respond& respond) { respond(routes(request)); };
}

class Served : public testing::Test {
 protected:
  Served() {
    std::string pattern = (std::filesystem::temp_directory_path() / "pentacade-XXXXXX").string();
    home = mkdtemp(pattern.data());
    site = home / "site";
    write("index.html", "hub");
  }

  ~Served() override {
    if (listener) listener->stop();
    if (thread.joinable()) thread.join();
    std::filesystem::remove_all(home);
  }

  void write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((site / name).parent_path());
    std::ofstream(site / name, std::ios::binary) << text;
  }

  void start(const Limits& limits, const Routes& routes) {
    listener.emplace(ListenOptions{.limits = limits}, serving(routes));
    thread = std::thread([this] { listener->run(); });
  }

  /// Starts the server if the test has not.
  std::uint16_t port() {
    if (!listener) start({}, site_routes(site));
    return listener->port();
  }

  Answer get(const std::string& target, const std::string& header = "") {
    return Client(port()).ask("GET", target, header);
  }

  std::filesystem::path home;
  std::filesystem::path site;
  std::optional<Listener> listener;
  std::thread thread;
};

}  // namespace server
