// Cases that once showed a fault. They are kept as text, since a seed's case changes with the plan.
export const FOUND = {
  'a row of a virtual list that still leans as it is put back':
    '{"page":{"kind":"scoped","content":"link","box":"panelScrolls","counts":[5,1,1],"onAll":["selected"],"onSome":[],"extra":"anchor","rows":"placed"},"steps":[{"do":"addData","a":59,"b":5},{"do":"press","a":14},{"do":"moveBy","x":155,"y":47},{"do":"hide","a":95,"b":59},{"do":"moveBy","x":-152,"y":-78},{"do":"jump","a":77,"b":99},{"do":"wait","frames":3},{"do":"key","key":"ArrowLeft"},{"do":"hide","a":45,"b":59}]}',
  'Space on the likeness of a row as it flies back':
    '{"page":{"kind":"tree","targets":"removing","counts":[2,0,1],"onAll":[],"onSome":[],"rows":"spaced"},"steps":[{"do":"press","a":35},{"do":"moveOver","a":96,"b":35},{"do":"press","a":5},{"do":"press","a":25},{"do":"moveBy","x":-210,"y":-77},{"do":"hide","a":80,"b":50},{"do":"release"},{"do":"key","key":" "},{"do":"filter","a":31,"b":6}]}',
  'an edit right after a drop under reduced motion':
    '{"page":{"kind":"scoped","size":"fixed","motion":"reduced","targets":"removing","detail":"portal","counts":[5,1,1],"onAll":[],"onSome":[],"host":"carousel","rows":"placed"},"steps":[{"do":"focus","a":74},{"do":"key","key":" "},{"do":"key","key":"ArrowLeft"},{"do":"wait","frames":3},{"do":"key","key":" "},{"do":"addData","a":99,"b":96}]}',
  'a held row on a slide that is filtered out, and then dropped':
    '{"page":{"kind":"tables","counts":[6,1,1],"onAll":[],"onSome":[],"host":"carousel","rows":"indexed"},"steps":[{"do":"press","a":61},{"do":"moveOver","a":66,"b":45},{"do":"filter","a":55,"b":67}]}',
  'rows that are selected in three virtual lists':
    '{"page":{"kind":"columns","counts":[4,2,2],"onAll":[],"onSome":["selected"],"rows":"placed"},"steps":[{"do":"focus","a":21},{"do":"key","key":" "},{"do":"key","key":"ArrowRight"},{"do":"drop"}]}',
  'a focused item that is locked, and then rendered anew':
    '{"page":{"kind":"carousel","counts":[2,4,1],"onAll":[],"onSome":[]},"steps":[{"do":"focus","a":0},{"do":"lock","a":38,"b":67},{"do":"restoreHtml","a":2,"b":90}]}',
  'a table in a sheet whose row is cut short as it leaves':
    '{"page":{"kind":"tables","handler":"refuse","counts":[5,2,0],"onAll":[],"onSome":[],"host":"sheet"},"steps":[{"do":"leave","a":36,"b":81},{"do":"cancelAnimations","a":40,"b":94},{"do":"wait","frames":10}]}',
  'a card that has gone to another panel, from a list that is then replaced':
    '{"page":{"kind":"scoped","dir":"rtl","handler":"render","motion":"reduced","detail":"portal","counts":[6,4,1],"onAll":[],"onSome":[]},"steps":[{"do":"move","a":57,"b":82},{"do":"restoreHtml","a":11,"b":30}]}',
  'a refused move past a locked row, in a tree that is then replaced':
    '{"page":{"kind":"tree","size":"shrink","box":"scrolling","css":"popovers","handler":"refuse","targets":"removing","counts":[4,3,0],"onAll":[],"onSome":["locked","bounce=0.5"]},"steps":[{"do":"focus","a":7},{"do":"scroll","a":66,"by":30},{"do":"press","a":59},{"do":"moveOver","a":5,"b":31},{"do":"resize","a":51,"b":47},{"do":"moveOver","a":18,"b":40},{"do":"drop"},{"do":"reverse","a":32,"b":13},{"do":"wait","frames":10},{"do":"moveOver","a":5,"b":44},{"do":"restoreHtml","a":35,"b":22}]}',
  'keys that hold a card of one panel as the mouse takes one of another':
    '{"page":{"kind":"scoped","handler":"refuse","counts":[6,1,2],"onAll":[],"onSome":[]},"steps":[{"do":"focus","a":89},{"do":"key","key":" "},{"do":"press","a":24}]}',
  'a row of a palette that leaves while its copy is held':
    '{"page":{"kind":"palette","counts":[2,1,1],"onAll":[],"onSome":[]},"steps":[{"do":"press","a":29},{"do":"moveBy","x":-192,"y":111},{"do":"remove","a":72,"b":5},{"do":"leave","a":78,"b":29}]}',
  'a row of a palette that is hidden while its copy is held':
    '{"page":{"kind":"palette","counts":[5,0,1],"onAll":[],"onSome":[],"host":"sheet"},"steps":[{"do":"press","a":96},{"do":"moveOver","a":26,"b":24},{"do":"filter","a":93,"b":70},{"do":"drop"}]}',
  'a card whose link has focus, moved into another panel by its author':
    '{"page":{"kind":"scoped","content":"link","counts":[3,1,0],"onAll":[],"onSome":[],"host":"carousel"},"steps":[{"do":"press","a":89},{"do":"move","a":5,"b":56}]}',
  'a card that is dragged into another panel by its link':
    '{"page":{"kind":"scoped","layout":"cells","size":"fixed","content":"link","counts":[4,4,2],"onAll":[],"onSome":[]},"steps":[{"do":"add","a":36,"b":65},{"do":"press","a":13},{"do":"moveBy","x":201,"y":135}]}',
  'a fixed panel on a slide':
    '{"page":{"kind":"sheet","counts":[6,3,2],"onAll":[],"onSome":[],"host":"carousel"},"steps":[]}',
  'a lifted row that is hidden, under the page’s popover rules':
    '{"page":{"kind":"tables","css":"popovers","counts":[5,4,0],"onAll":[],"onSome":["selected"]},"steps":[{"do":"focus","a":14},{"do":"key","key":" "},{"do":"key","key":"PageDown"},{"do":"hide","a":86,"b":5}]}',
  'a card that is measured in a leaning column':
    '{"page":{"kind":"columns","spacing":"none","content":"link","handler":"render","counts":[5,3,2],"onAll":[],"onSome":["homing"]},"steps":[{"do":"press","a":0},{"do":"moveOver","a":84,"b":94},{"do":"scroll","a":94,"by":200},{"do":"moveOver","a":78,"b":17},{"do":"scroll","a":60,"by":-200},{"do":"moveOver","a":37,"b":26},{"do":"resize","a":52,"b":25},{"do":"key","key":"Escape"},{"do":"release"},{"do":"focus","a":3},{"do":"key","key":" "},{"do":"key","key":"End"},{"do":"wait","frames":1},{"do":"key","key":"ArrowUp"},{"do":"return","a":7,"b":82},{"do":"key","key":"Escape"}]}',
  'a copy that is let go under reduced motion':
    '{"page":{"kind":"palette","motion":"reduced","counts":[2,2,0],"onAll":[],"onSome":[]},"steps":[{"do":"press","a":72},{"do":"moveOver","a":66,"b":59},{"do":"release"},{"do":"renderAll","a":72,"b":30}]}',
  'a pile that is unmounted while a tag is held outside it':
    '{"page":{"kind":"pile","layout":"row","targets":"keeping","unmountsAtOnce":true,"counts":[5,3,2],"onAll":[],"onSome":[]},"steps":[{"do":"press","a":51},{"do":"moveBy","x":218,"y":-90}]}',
  'a hidden item whose target is rendered anew':
    '{"page":{"kind":"columns","counts":[3,0,2],"onAll":["snap=.list"],"onSome":[],"host":"sheet"},"steps":[{"do":"focus","a":7},{"do":"key","key":" "},{"do":"key","key":"Escape"},{"do":"hide","a":34,"b":32},{"do":"restoreHtml","a":21,"b":93}]}',
  'a menu in an outlined card, while the panel waits for code':
    '{"page":{"kind":"line","counts":[6,2,2],"onAll":["shape=outline"],"onSome":[],"extra":"menu"},"steps":[{"do":"wait","frames":10},{"do":"toggle","a":79,"b":25}]}',
  'a new row of another panel, which has yet to measure it':
    '{"page":{"kind":"scoped","layout":"row","counts":[4,3,2],"onAll":[],"onSome":["pivot=top","snap=40"],"host":"none","rows":"placed"},"steps":[{"do":"focus","a":19},{"do":"key","key":" "},{"do":"key","key":"End"},{"do":"press","a":58},{"do":"moveBy","x":-189,"y":135},{"do":"hide","a":43,"b":46}]}',
  'shared cards that land together, which could crash Chromium':
    '{"page":{"kind":"columns","form":"tags","layout":"cells","content":"link","dir":"rtl","handler":"render","detail":"portal","counts":[3,3,1],"onAll":["to=hook"],"onSome":["selected"],"host":"sheet","extra":"anchor","emptiesHidden":true,"rows":"spaced","unmountsAtOnce":true},"steps":[{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1},{"do":"jump","a":13,"b":64},{"do":"hidePanel","a":77,"b":45},{"do":"release"},{"do":"editHost","a":1,"b":17},{"do":"pressHost"},{"do":"wait","frames":1}]}',
  'a card that is rendered anew in another panel, before its own has seen it go':
    '{"page":{"kind":"scoped","spacing":"between","dir":"rtl","css":"popovers","handler":"render","counts":[3,3,2],"onAll":[],"onSome":["leaving"],"host":"none","extra":"anchor"},"steps":[{"do":"focus","a":63},{"do":"key","key":" "},{"do":"key","key":"PageDown"},{"do":"drop"}]}',
  'a key in a tree of virtual lists':
    '{"page":{"kind":"nested","counts":[3,2,1],"onAll":[],"onSome":["snap=.list"],"host":"none","rows":"placed"},"steps":[{"do":"focus","a":88},{"do":"key","key":" "},{"do":"key","key":"ArrowDown"}]}',
  'a row with a panel in it that lands in a moved note, which could crash Chromium':
    '{"page":{"kind":"tree","form":"tags","detail":"dialog","counts":[3,3,0],"onAll":[],"onSome":[],"host":"sheet","extra":"panel","notes":"moved"},"steps":[{"do":"hidePanel","a":73,"b":79},{"do":"moveNote","a":80,"b":50},{"do":"press","a":13}]}',
  'a row whose home is taken by one that has snapped there':
    '{"page":{"kind":"board","counts":[5,4,1],"onAll":[],"onSome":["snap=40"],"host":"carousel","rows":"placed"},"steps":[{"do":"wait","frames":10},{"do":"scroll","a":29,"by":30},{"do":"toggle","a":0,"b":33}]}',
  'an item that leaves a hidden panel in mid-move':
    '{"page":{"kind":"nested","size":"fixed","counts":[2,0,1],"onAll":[],"onSome":["to=hook"],"host":"none","emptiesHidden":true},"steps":[{"do":"focus","a":81}]}',
};
