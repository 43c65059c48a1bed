import string

import numpy as np
import tensorflow as tf

from ..case import INF, NAN, Cases, floats, host_op, host_program, int64, ints, strings

WORDS = [["a", "Bc"], ["", "dÉf"], ["g h", "ß"]]
SENTENCES = ["  one two\tthree ", "", "a,,b, c,", " "]
NUMBERS = [0.0, -1.5, 2.5, 1234567.0, 1e-5, 0.1, INF, -INF, NAN]
DAMAGED = [b"a\xc3\xa9\xe2\x82\xac", b"", b"\xffb\xe2\x82c\x01"]


def cases() -> Cases:
    yield from _joining()
    yield from _converting()
    yield from _splitting()
    yield from _patterns()
    yield from _encodings()


def _joining() -> Cases:
    yield host_op("StringJoin", (WORDS, "-", WORDS), separator=", ")
    yield host_op("Add", WORDS, ["!", "?"])
    for axes in [0], [-1], [0, 1], [1, 0], []:
        yield host_op("ReduceJoin", WORDS, axes, separator="|", keep_dims=axes == [0])
    yield host_op("ReduceJoin", strings([[], []]), 1)
    yield host_op("UnsortedSegmentJoin", WORDS, [2, 0, 2], 3, separator="+")
    for encoding in "", "utf-8":
        yield host_op("StringLower", WORDS, encoding=encoding)
        yield host_op("StringUpper", WORDS, encoding=encoding)
    yield host_op("StringStrip", [*SENTENCES, "\v x\n"])
    for unit in "BYTE", "UTF8_CHAR":
        yield host_op("StringLength", WORDS, unit=unit)
        yield host_op("Substr", [["héllo"], ["wörld"]], [1, -2, 5], [2, 9, 1], unit=unit)
    yield host_op("Substr", "hello", 1, -1)
    yield host_op("Substr", ["ab"], 3, 1).failing()


def _converting() -> Cases:
    yield host_op("AsString", NUMBERS)
    yield host_op("AsString", np.array([0.1, 1 / 3, 1e20]))
    yield host_op("AsString", NUMBERS, precision=0)
    yield host_op("AsString", NUMBERS, scientific=True, precision=2)
    yield host_op("AsString", NUMBERS, shortest=True)
    yield host_op("AsString", [True, False])
    yield host_op("AsString", ["a", "abcd"], width=3)
    for fill in "", "0", "-", "+", " ":
        yield host_op("AsString", int64([7, -12, 123456]), width=5, fill=fill)
    yield host_op("AsString", NUMBERS, width=8, fill="0", precision=1)
    yield host_op("StringToNumber", [" 1.5", "-2e3 ", "inf", "NaN", ".5", "+7", "1e60"])
    yield host_op("StringToNumber", ["12", " -3", "+4"], out_type=tf.int64)
    for text in "1.5", "", "3000000000":
        yield host_op("StringToNumber", text, out_type=tf.int32).failing()
    yield host_op("StringFormat", (ints(2, 2, 7), 'a"b', WORDS), template="%s, %s and %s")
    yield host_op("StringFormat", (NUMBERS, [True], floats(0)), template="%s%s%s", summarize=-1)
    yield host_op("Assert", True, ("unused", 1))
    yield host_op("Assert", False, ("too small:", [1, 2, 3, 4])).failing()
    yield host_op("Print", ints(2), ("",))
    yield host_op("PrintV2", "", end="")
    yield host_program("the time is after 2020", lambda: tf.timestamp() > 1.6e9)


def _splitting() -> Cases:
    for delimiters, skip in (" ,", True), (",", False), ("", True):
        yield host_op("StringSplit", SENTENCES, delimiters, skip_empty=skip)
    for separator in "", ",", ", ":
        for limit in -1, 0, 1:
            yield host_op("StringSplitV2", SENTENCES, separator, maxsplit=limit)
    for padding, preserve in (0, False), (0, True), (-1, False), (1, True):
        yield host_op(
            "StringNGrams",
            list("abcde"),
            int64([0, 4, 4, 5]),
            separator=" ",
            ngram_widths=[2, 4],
            left_pad="<",
            right_pad=">",
            pad_width=padding,
            preserve_short_sequences=preserve,
        )


def _patterns() -> Cases:
    texts = ["it's a {b}, 42 é٣!", string.punctuation, "", "aab"]
    for pattern, rewrite in [
        (r'[!"#$%&()\*\+,-\./:;<=>?@\[\\\]^_`{|}~\']', ""),
        (r"(\w+)\s(\d+|a)\b", r"\2$1\\\0"),
        (r"[\W\d]", "."),
        (r"\p{P}|\pS", r" \0"),
        (r"a*", "-"),
        (r"{b}|a{2}|\Q*+\E|\<", "_"),
        (r"[][&&~~]|[[:upper:]+--]", "_"),
        (r"(?i)É", r"\1"),
    ]:
        yield host_op("StaticRegexReplace", texts, pattern=pattern, rewrite=rewrite)
    yield host_op("RegexReplace", texts, "a", "b", replace_global=False)
    yield host_op("RegexReplace", texts, "(", "").failing()
    yield host_op("RegexFullMatch", texts, "a|aab|")
    yield host_op("StaticRegexFullMatch", texts, pattern=".*é.*")


def _encodings() -> Cases:
    for pad in False, True:
        yield host_op("EncodeBase64", DAMAGED, pad=pad)
    yield host_op("DecodeBase64", ["YQ", "YQ==", "_-8", ""])
    yield host_op("DecodeBase64", ["+/8="]).failing()
    yield host_op("DecodeRaw", ["abcd", "efgh"], out_type=tf.int16, little_endian=False)
    yield host_op("DecodeRaw", "abcdefgh", out_type=tf.float32)
    yield host_op("DecodeRaw", ["abc"], out_type=tf.int16).failing()
    yield host_op("DecodePaddedRaw", ["a", "bcdefg"], 4, out_type=tf.uint8)
    serialized = tf.io.serialize_tensor([[1, 2]]).numpy()
    yield host_op("ParseTensor", serialized, out_type=tf.int32)
    yield host_op("ParseTensor", serialized, out_type=tf.float32).failing()
    records = ['1,"a,""b""",2.5', "2,,", "3,?,1e2"]
    yield host_op("DecodeCSV", records, (ints(0), ["none"], [0.5]), na_value="?")
    yield host_op("DecodeCSV", records, (int64([0]), [0.5]), select_cols=[0, 2])
    yield host_op("DecodeCSV", records, (ints(0), ["none"], floats(0))).failing()
    yield host_op("UnicodeDecodeWithOffsets", DAMAGED, input_encoding="UTF-8")
    yield host_op("UnicodeDecode", DAMAGED, input_encoding="utf8", errors="ignore")
    yield host_op("UnicodeDecode", DAMAGED, input_encoding="UTF-8", errors="strict").failing()
    for encoding in "UTF-8", "UTF-16-BE", "UTF-32-BE":
        points = [97, 0x20AC, 0x1F600, 0xD800]
        yield host_op("UnicodeEncode", points, int64([0, 1, 1, 4]), output_encoding=encoding)
    yield host_op(
        "UnicodeTranscode",
        DAMAGED,
        input_encoding="UTF-8",
        output_encoding="UTF-8",
        replace_control_characters=True,
    )
    yield host_program(
        "split characters", lambda x: tf.strings.unicode_split(x, "UTF-8").to_tensor(), WORDS
    )
