# 聊天網頁。

page-title = 天氣
page-restart = 新對話
page-question = 你的問題
page-placeholder = 問問天氣
page-send = 送出
page-stop = 停止
page-looking = 查詢中…
page-writing = 正在整理回答…
page-again = 再試一次
page-old = 這是 { $time } 的回答，天氣和警特報可能已經變了。

page-morning = 早安
page-afternoon = 午安
page-evening = 晚安
page-at-home = 我家現在天氣如何？
page-no-home = 設定你住的地方，這裡就會顯示今天的天氣。
page-set-home = 設定我住的地方
page-try = 可以這樣問
page-example-1 = 明天要帶傘嗎？
page-example-2 = 未來一週天氣如何？
page-example-3 = 什麼時候適合散步？
page-example-4 = 這週末台北和東京哪裡比較熱？

page-settings = 設定
page-home = 我住的地方
page-home-note = 城市或鄉鎮區。問題沒說地點時，就是指這裡。
page-locate = 使用我的位置
page-locating = 正在定位…
page-located = 這是你目前的位置，請按儲存。
page-not-located = 無法取得你的位置，請直接輸入地名。
page-language = 語言
page-automatic = 自動
page-units = 單位
page-by-region = 依我的地區
page-metric = °C、毫米、公里／小時
page-imperial = °F、英寸、英里／小時
page-kept-here = 設定和對話只存在這個瀏覽器裡。
page-cancel = 取消
page-save = 儲存

page-sign-in = 登入
page-sign-in-how = 請向架設的人索取連結或 QR 碼，或在這裡輸入權杖。
page-token = 權杖
page-wrong-token = 權杖不正確。

page-stopped = 已停止。
page-gone = 連不上提供這個網頁的電腦。請確認它開著，而且你連在同一個網路上。
page-busy = 現在問的人太多了，請稍後再試。
page-signed-out = 當時尚未登入，所以沒有送出。
page-forbidden = 不允許使用這個網址。架設的人可以用 --allow-host 加入它。
