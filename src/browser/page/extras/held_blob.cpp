#include "browser/page/extras/held_blob.hpp"

#include "browser/page/extras/blobs.hpp"

namespace sudoku {

HeldBlob& held() {
  [[clang::no_destroy]] static HeldBlob only;
  return only;
}

val hold_rest_of(Ticket ticket, const val& reply) {
  const double end = number_of(call(reply, "indexOf", js("\n")));
  if (end < 0) return reply;
  if (ticket == held().reader) held().blob = blob_of(array_of(call(reply, "slice", val(end + 1))));
  return call(reply, "slice", val(0), val(end));
}

}  // namespace sudoku
