"""One small page in each of several scripts."""

from support.pages import source_of

TEXTS = {
    "ru": "Городская библиотека|Книги, которые можно взять сегодня|Читальный зал открыт всегда, кроме понедельника."
    "|Новые романы|Каждую неделю приходит двадцать книг.|Детский уголок|В полдень мы читаем сказки.|Получить билет",
    "el": "Δημοτική βιβλιοθήκη|Βιβλία που δανείζεστε σήμερα|Το αναγνωστήριο ανοίγει κάθε μέρα εκτός Δευτέρας."
    "|Νέα μυθιστορήματα|Είκοσι βιβλία φτάνουν κάθε εβδομάδα.|Παιδική γωνιά|Διαβάζουμε παραμύθια το μεσημέρι.|Εγγραφή",
    "ar": "مكتبة المدينة|كتب يمكنك استعارتها اليوم|قاعة القراءة مفتوحة كل يوم ما عدا الاثنين."
    "|روايات جديدة|يصل عشرون كتابا كل أسبوع.|ركن الأطفال|نقرأ القصص عند الظهر.|احصل على بطاقة",
    "he": "ספריית העיר|ספרים שאפשר לשאול היום|חדר הקריאה פתוח בכל יום חוץ מיום שני."
    "|רומנים חדשים|עשרים ספרים מגיעים בכל שבוע.|פינת הילדים|אנחנו קוראים סיפורים בצהריים.|קבלו כרטיס",
    "ko": "시립 도서관|오늘 빌릴 수 있는 책|열람실은 월요일을 빼고 날마다 문을 엽니다."
    "|새로 나온 소설|매주 스무 권의 책이 들어옵니다.|어린이 공간|정오에 동화를 읽어 드립니다.|회원증 받기",
    "ja": "市立図書館|今日借りられる本|閲覧室は月曜日を除いて毎日開いています。"
    "|新しい小説|毎週二十冊の本が届きます。|子どものコーナー|正午に物語を読みます。|カードを作る",
    "th": "ห้องสมุดประจำเมือง|หนังสือที่ยืมได้วันนี้|ห้องอ่านหนังสือเปิดทุกวัน ยกเว้นวันจันทร์"
    "|นิยายเล่มใหม่|มีหนังสือเข้ามายี่สิบเล่มทุกสัปดาห์|มุมเด็กเล็ก|เราอ่านนิทานตอนเที่ยง|สมัครบัตรสมาชิก",
    "vi": "Thư viện thành phố|Những cuốn sách có thể mượn hôm nay|Phòng đọc mở cửa mỗi ngày, trừ thứ Hai."
    "|Tiểu thuyết mới|Mỗi tuần có hai mươi cuốn sách về.|Góc thiếu nhi|Chúng tôi đọc truyện buổi trưa.|Nhận thẻ đọc",
}
PAGE = """<!doctype html><html lang={language} dir={direction}><meta charset=utf-8><style>
body {{ margin: 0; font: 18px/1.5 "Noto Sans", sans-serif; color: #22282e }} h1, h2, p {{ margin: 0 0 12px }}
header {{ padding: 20px 40px; background: #1f3a4d; color: #fff; font-size: 22px }} main {{ padding: 32px 40px }}
div {{ display: grid; grid-template-columns: 1fr 1fr; gap: 24px; margin: 28px 0 }}
section {{ padding: 24px; background: #e8eef2 }}
a {{ display: inline-block; padding: 12px 28px; background: #a33b20; color: #fff; text-decoration: none }} {css}
</style><header>{0}</header><main><h1>{1}</h1><p id=hours>{2}</p><div><section><h2>{3}</h2><p>{4}</p></section>
<section><h2>{5}</h2><p>{6}</p></section></div><a href=#>{7}</a></main>"""
BY_EYE = "body { font: 17px/1.6 Arimo, sans-serif } main { padding: 40px 48px } section { padding: 20px }"
"""Another typeface where the script has one, with sizes and gaps a little off."""


def library_page(language, css="", texts=None):
    direction = "rtl" if language in ("ar", "he") else "ltr"
    parts = texts or TEXTS[language].split("|")
    return source_of(PAGE.format(*parts, language=language, direction=direction, css=css))
