#include "audit/batch_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <iterator>
#include <span>

namespace queens::audit {

std::string write_batch_table(store::CountFile& file, const std::function<void(std::string_view)>& write) {
  const auto require = [](bool success) {
    if (!success) throw std::runtime_error("OpenSSL cannot compute SHA-256");
  };
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  require(hash && EVP_DigestInit_ex(hash.get(), EVP_sha256(), nullptr) == 1);

  std::string piece(batch_table_heading);
  const auto pass_on = [&] {
    require(EVP_DigestUpdate(hash.get(), piece.data(), piece.size()) == 1);
    write(piece);
    piece.clear();
  };
  file.for_each([&](const store::Batch& batch) {
    const counting::UnitRange units = file.job().layout.units(batch.number);
    fmt::format_to(std::back_inserter(piece), "{},{},{},{}\n", batch.number, units.first, units.end() - 1,
                   batch.solutions.to_string());
    if (piece.size() > 1 << 16) pass_on();
  });
  pass_on();

  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  unsigned length = 0;
  require(EVP_DigestFinal_ex(hash.get(), digest.data(), &length) == 1);
  return fmt::format("{:02x}", fmt::join(std::span(digest.data(), length), ""));
}

}  // namespace queens::audit
