/** What people type into a search box. Those in a row mean the same to a person or a parser, or nearly. */
export const TYPED = [
  ['iPhone 15 Pro Max', 'iphone15 pro max', 'IPHONE 15 PRO'],
  ['McDonald’s', "McDonald's", 'Mcdonalds', 'MacDonald'],
  ['Dr. Jane O’Neil-Smith, Jr.', 'Jane ONeil Smith', 'Smith, Jane'],
  ['The Lord of the Rings: The Two Towers (2002)', 'Lord of the Rings, The', 'lord of the rings 2'],
  ['Crème Brûlée à l’Orange', 'CRÈME BRÛLÉE', 'creme brulee'],
  ['Große Straße 12a, 80331 München', 'Grosse Str. 12A, 80331 Muenchen'],
  ['221B Baker Street, London NW1 6XE', '221b Baker St., London NW16XE'],
  ['東京都千代田区1-2-3', '東京都千代田区１丁目２−３', 'ＵＳＢケーブル 2m', 'USBｹｰﾌﾞﾙ 2m'],
  ['jane.doe@example.com', 'Jane.Doe@Example.com', 'janedoe+shop@example.com', 'jane.doe@example.org'],
  [
    'https://www.example.com/a/b?q=1&r=2#top',
    'http://example.com/a/b/',
    'example.com/a/b',
    'www.example.com',
  ],
  ['C:\\Users\\jane\\My File.TXT', 'C:/Users/jane/My File.txt', '../jane/./My%20File.txt'],
  ['+1 (555) 010-0199', '555-010-0199', '15550100199', '5550100199', '5550101099'],
  ['1234567890123456', '1234567890123457', '2345678901234561', '1234 5678 9012 3456'],
  ['9007199254740992', '9007199254740993', '18446744073709551616', '18446744073709551617'],
  ['1000', '1,000', '1.000', '1000.0', '1e3', '0x3E8', '01000', '+1000', '-1000', '١٠٠٠'],
  ['$19.99', '19,99 €', '£19.90', '19.9', '50% off!!!', '½ lb', '1/2 lb'],
  ['2024-03-01', '2024-3-1', '01/03/2024', '2024-03-01T00:00:00Z', '9:05 AM', '09:05'],
  ['v1.2.10', '1.2.10', '1.10.2', 'SKU-00420-XL', 'sku420xl'],
  ['123e4567-e89b-12d3-a456-426614174000', '123E4567-E89B-12D3-A456-426614174000'],
  ['getUserName', 'get_user_name', 'GetUsername', 'get-user-name'],
  ['Salt & Pepper', 'Salt &amp; Pepper', 'Salt and Pepper', '<b>Salt</b> & Pepper', 'Salt + Pepper'],
  ['C++', 'C#', 'c', '.NET', 'AT&T', 'U.S.A.', 'USA'],
  ['soooo goooood', 'so good', 'hahahahahahahahaha', 'ahahahahahahahahah', 'Mississippi', 'Missisipi'],
  ['Pizza 🍕', 'pizza 🍕🍕', 'I ❤️ NY 🇺🇸', 'I ❤ NY', 'ok 👍🏽 thanks', 'top 1️⃣0️⃣', '👩‍👩‍👧‍👦 family pack'],
  ['Line one\r\nLine two\r\n', 'Line one\nLine two\n', 'Line two\nLine one', 'name\tprice\tqty'],
];

/** Keys that an object already has, values that a parser or a test of truth reads, and patterns. */
export const RUNTIME_WORDS = [
  ...'constructor __proto__ prototype toString valueOf hasOwnProperty isPrototypeOf toLocaleString'.split(
    ' ',
  ),
  ...'propertyIsEnumerable __defineGetter__ length size name then get set has keys push map toJSON'.split(
    ' ',
  ),
  ...'undefined null nil NaN nan Infinity inf true false 0 -0 -1 1 00 4294967295 Optional("a") <null>'.split(
    ' ',
  ),
  ...'[] {} "" .* . ^a$ a|b ( [a-z] a+ \\ \\d \\u0041 $& $1 $$ %s %@ %d %'.split(' '),
  '[object Object]',
];
