//! The writing system that a code point belongs to.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_script::UnicodeScript;

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[single("UnicodeScript", scripts).like(0)];

/// ISO 15924's codes, in the order in which ICU numbers them.
const CODES: &str = "\
    Zyyy Zinh Arab Armn Beng Bopo Cher Copt Cyrl Dsrt Deva Ethi Geor Goth Grek Gujr Guru Hani \
    Hang Hebr Hira Knda Kana Khmr Laoo Latn Mlym Mong Mymr Ogam Ital Orya Runr Sinh Syrc Taml \
    Telu Thaa Thai Tibt Cans Yiii Tglg Hano Buhd Tagb Brai Cprt Limb Linb Osma Shaw Tale Ugar \
    Hrkt Bugi Glag Khar Sylo Talu Tfng Xpeo Bali Batk Blis Brah Cham Cirt Cyrs Egyd Egyh Egyp \
    Geok Hans Hant Hmng Hung Inds Java Kali Latf Latg Lepc Lina Mand Maya Mero Nkoo Orkh Perm \
    Phag Phnx Plrd Roro Sara Syre Syrj Syrn Teng Vaii Visp Xsux Zxxx Zzzz Cari Jpan Lana Lyci \
    Lydi Olck Rjng Saur Sgnw Sund Moon Mtei Armi Avst Cakm Kore Kthi Mani Phli Phlp Phlv Prti \
    Samr Tavt Zmth Zsym Bamu Lisu Nkgb Sarb Bass Dupl Elba Gran Kpel Loma Mend Merc Narb Nbat \
    Palm Sind Wara Afak Jurc Mroo Nshu Shrd Sora Takr Tang Wole Hluw Khoj Tirh Aghb Mahj Ahom \
    Hatr Modi Mult Pauc Sidd Adlm Bhks Marc Newa Osge Hanb Jamo Zsye Gonm Soyo Zanb Dogr Gong \
    Maka Medf Rohg Sogd Sogo Elym Hmnp Nand Wcho Chrs Diak Kits Yezi Cpmn Ougr Tnsa Toto Vith \
    Kawi Nagm Aran Gara Gukh Krai Onao Sunu Todr Tutg";

/// A number that is no code point has the script -1.
fn scripts(op: &Run) -> Result<Tensor> {
    static NUMBERS: LazyLock<FxHashMap<&str, i32>> =
        LazyLock::new(|| CODES.split(' ').zip(0..).collect());
    let points = op.tensor(0)?;
    points.as_slice::<i32>()?;
    points.map(DType::I32, |point: u32| {
        let code = char::from_u32(point).map(|it| it.script().short_name());
        let number = code.and_then(|code| NUMBERS.get(code)).unwrap_or(&NUMBERS["Zzzz"]);
        if point > char::MAX.into() { -1 } else { *number }
    })
}
