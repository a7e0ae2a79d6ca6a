"use strict";(()=>{var m,de,Ge,T,Z,q,fe,W,he,Y,X,Ke,R=Symbol.for("pv"),J={},G=[],Qe=/^m(i|n|o|s|text|space)$/,me=Array.isArray,ge=G.slice,E=Object.assign;function D(t){t&&t.parentNode&&t.remove()}function z(t,e,n,r,i){var o={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:R,__v:i||++de,__i:-1,__u:0};return!i&&m.vnode&&m.vnode(o),o}function N(t){return t.children}function B(t,e){this.props=t,this.context=e,this.__g=0}function F(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&F(t.__,t.__i+1)}function _e(t){(8&t.__g||(t.__g|=8,T.push(t),q++))&&Z==m.debounceRendering||((Z=m.debounceRendering)||queueMicrotask)(ve)}function ve(){try{for(var t,e,n,r,i,o,a,l=1;T.length;)if(m.__k&&m.__k(),T.length>l&&T.sort(fe),t=T.shift(),l=T.length,
t&&8&t.__g&&(i=t.__P)&&(r=(e=t.__v).__e,o=[],a=[],(n=E({constructor:R},e)).__v=e.__v+1,m.vnode&&m.vnode(n),ee(i,n,e,t.__n,i.namespaceURI,32&e.__u?[r]:null,o,r||F(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,we(o,n,a),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(_){return _&&(n.__e=_.__e)})}finally{(q=T.length)&&(Z||queueMicrotask)(ve)}}function xe(t,e,n,r,i,o,a,l,_,f,c){var v,d,s,u,x,g,b,h=r.__k||G;for(me(e)||(e=[e]),_=Ze(n,e,h,_,g=e.length),v=0;v<
g;v++)(s=n.__k[v])!=null&&(d=~s.__i&&h[s.__i]||J,s.__i=v,b=ee(t,s,d,i,o,a,l,_,f,c),u=s.__e,(d.ref!=s.ref||8&d.__u)&&(d.ref&&te(d.ref,null,s,d),s.ref&&c.push(s.ref,s.__c||u,s)),x=x||u,!(4&s.__u)||s.__v&&_&&_==d.__e&&typeof s.type=="function"?typeof s.type=="function"&&b!==void 0?_=b:u&&(_=u.nextSibling):_=be(s,_,t,!d.__v),d.__&&(d.__=d.__e=null),s.__u&=-21);return n.__e=x,_}function Ze(t,e,n,r,i){var o,a,l,_,f,c,v,d,s,u=n.length,x=u,g=0,b=0,h=t.__k=Array(i);for(o=0;o<i;o++)(a=e[o])!=null&&typeof a!=
"boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[o]=z(null,a):me(a)?a=h[o]=z(N,{children:a}):a.constructor===R&&a.__b?a=h[o]=z(a.type,a.props,a.key,a.ref,a.__v):h[o]=a,_=o+g,a.__=t,a.__b=t.__b+1,l=null,~(f=a.__i=Xe(a,n,_,x))&&(x--,(l=n[f])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,f==_-1?g--:f==_+1?g++:f!=_&&(f>_?g--:g++,b=1)):(~f||(i>u?g--:i<u&&g++),typeof a.type!="function"&&(a.__u|=4))):h[o]=null;if(b){for(c=[],v=[],o=0;o<i;o++)if((a=h[o])&&16&a.__u){for(g=0,d=c.length;g<
d;)c[s=g+d>>1]<a.__i?g=s+1:d=s;c[g]=a.__i,v[o]=g+1}for(g=c.length;o--;)v[o]&&(v[o]==g?g--:h[o].__u|=4)}if(x)for(o=0;o<u;o++)!(l=n[o])||2&l.__u||(l.__e==r&&(r=F(l)),ne(l,l));return r}function be(t,e,n,r){var i,o,a,l,_;if(typeof t.type=="function"){if(t.props.__P)return e;if(i=t.__k)for(o=0;o<i.length;o++)(a=i[o])&&(a.__=t,e=be(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=F(t))&&!e.parentNode&&(e=null),l=t.__e,_=e;_&&_.nodeType==8;)_=_.nextSibling;for(l!=_&&(!r&&n.moveBefore&&l.parentNode?n.moveBefore(
l,e):n.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function Xe(t,e,n,r){var i,o=t.key,a=t.type,l=e[n],_=l&&!(2&l.__u);if(l===null&&o==null||_&&o==l.key&&a==l.type)return n;if(r>(_?1:0)){for(i=n-1;i>=0;i--)if((l=e[i])&&!(2&l.__u)&&o==l.key&&a==l.type)return i;for(i=n+1;i<e.length;i++)if((l=e[i])&&!(2&l.__u)&&o==l.key&&a==l.type)return i}return-1}function ue(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function O(t,e,n,r,i){var o,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),
r)for(e in r)n&&e in n||ue(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||ue(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(a=X[e]||(X[e]=Ye(e)),(t.__a||(t.__a={}))[e]=Y,o=e!=(e=e.replace(he,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,o):t.removeEventListener(e,a,o));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&
e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Ye(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[W]==null)e[W]=Y++;else if(e[W]<this.__a[t])return;return n(m.event?m.event(e):e)}}}function ee(t,e,n,r,i,o,a,l,_,f){var c,v,d,s,u,x,g,b,h,w,y,Q,se,le,A,pe,
$,H,P=e.type;if(e.constructor!==R)return null;128&n.__u&&(_=32&n.__u,c=n.__c.__z)&&(e.__u|=_,v=o=[],c.nodeType==8?l=V(c,o):o.push(c),l=o[0]||l),(c=m.__b)&&c(e);e:if(typeof P=="function"){d=a.length;try{if(b=e.props,h=(c=P.prototype)&&c.render,w=(c=P.contextType)&&r[c.__c],y=c?w?w.props.value:c.__:r,(s=n.__c)?(e.__c=s,2&s.__g&&(s.__g|=1)):(h?e.__c=s=new P(b,y):(e.__c=s=new B(b,y),s.constructor=P,s.render=tt),w&&w.sub(s),s.state||(s.state={}),s.__n=r,s.__g|=8,s.__h=[],s.__k=[]),h&&(s.__s||(s.__s=s.
state),P.getDerivedStateFromProps&&(s.__s==s.state&&(s.__s=E({},s.__s)),E(s.__s,P.getDerivedStateFromProps(b,s.__s)))),u=s.props,x=s.state,s.__v=e,n.__c){if(b!==u&&h&&!P.getDerivedStateFromProps&&s.componentWillReceiveProps&&s.componentWillReceiveProps(b,y),e.__v==n.__v&&!(8&s.__g)||!(4&s.__g)&&s.shouldComponentUpdate&&s.shouldComponentUpdate(b,s.__s,y)===!1){e.__v!=n.__v&&(s.props=b,s.state=s.__s,s.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(C){C&&(C.__=e)}),G.push.apply(s.__h,s.__k),s.
__k=[],s.__h.length&&a.push(s),l=F(n);break e}s.componentWillUpdate&&s.componentWillUpdate(b,s.__s,y),h&&s.componentDidUpdate&&s.__h.push(function(){s.componentDidUpdate(u,x,g)})}else h&&!P.getDerivedStateFromProps&&s.componentWillMount&&s.componentWillMount(),h&&s.componentDidMount&&s.__h.push(s.componentDidMount);s.context=y,s.props=b,s.__P=t,s.__g&=-5,Q=m.__r,se=h?1:25;do s.__g&=-9,Q&&Q(e),c=s.render(s.props,s.state=s.__s,s.context);while(8&s.__g&&--se);h&&(G.push.apply(s.__h,s.__k),s.__k=[]),
s.state=s.__s,s.getChildContext&&(r=E({},r,s.getChildContext())),h&&n.__c&&s.getSnapshotBeforeUpdate&&(g=s.getSnapshotBeforeUpdate(u,x)),le=c&&c.type===N&&c.key==null?c.props.children:c,b.__P&&(c=l,i=(t=b.__P).namespaceURI,_=o=null,n.props&&n.props.__P!=t&&(n.__k.some(function(C){C&&ne(C,C)}),n.__k=null),l=n.__k&&F(n,0)),l=xe(t,le,e,n,r,i,o,a,l,_,f),b.__P&&(e.__e=null,l=c),e.__u&=-161,v&&v.some(D),s.__h.length&&a.push(s),1&s.__g&&(s.__g&=-4)}catch(C){if(a.length=d,e.__v=null,_||o)if(C&&C.then){if(e.
__u|=128|_,o){for(~($=o.indexOf(l||void 0))||($=o.length);(H=o[$-1])&&H.nodeType==8;)$--;for(;$<o.length;$++)if(H=o[$])if(o[$]=null,A){if(H==pe)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(pe=V(A=H))}}if(!A){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;A=l}(c=V(A=e.__c.__z||(e.__c.__z=A)))?(e.__e=A,l=c):e.__e=l,l=l&&l.nextSibling}else o&&o.some(D);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(ce){ce&&(ce.__=e)}),C&&C.then||ye(e),(c=n.__c)&&c.__v!=e&&((e.__c=
c).__v=e),m.__e(C,e,n)}}else l=e.__e=et(n.__e,e,n,r,i,o,a,_,f,t);return(c=m.diffed)&&c(e),l}function V(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function ye(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(ye))}function we(t,e,n){for(var r=0;r<n.length;)te(n[r++],n[r++],n[r++]);m.__c&&m.__c(e,t),t.some(function(i){try{t=i.__h,i.__h=[],t.some(function(o){
o.call(i)})}catch(o){m.__e(o,i.__v)}})}function et(t,e,n,r,i,o,a,l,_,f){var c,v,d,s,u,x,g,b,h=n.props||J,w=e.props,y=e.type;if(y=="svg"?i="http://www.w3.org/2000/svg":y=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((u=o[c])&&(y?u.localName==y:u.nodeType==3)){t=u,o[c]=null;break}}if(!t){if(b=f.ownerDocument||document,!y)return b.createTextNode(w);t=b.createElementNS(i,y,w.is?w:f),l&&(m.__m&&m.__m(e,o),l=!1),o=null}if(y){if(f=y=="\
template"&&t.content||t,o=y=="textarea"&&w.defaultValue!=null?null:o&&ge.call(f.childNodes),!l&&o)for(h={},c=0;c<t.attributes.length;c++)h[(u=t.attributes[c]).name]=u.value;for(c in h)u=h[c],c=="dangerouslySetInnerHTML"?d=u:c=="children"||c in w||c=="value"&&"defaultValue"in w||c=="checked"&&"defaultChecked"in w||O(t,c,null,u,i);for(c in w)u=w[c],c=="children"?s=u:c=="dangerouslySetInnerHTML"?v=u:c=="value"?x=u:c=="checked"?g=u:l&&typeof u!="function"||h[c]===u||O(t,c,u,h[c],i);v?(l||d&&(v.__html==
d.__html||v.__html==t.innerHTML)||(t.innerHTML=v.__html),e.__k=[]):(d&&(t.textContent=""),(y=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Qe.test(y))&&(i="http://www.w3.org/1999/xhtml"),xe(f,s,e,n,r,i,o,a,o?o[0]:n.__k&&F(n,0),l,_),o&&o.some(D)),l&&y!="textarea"||(c="value",y=="progress"&&x==null?t.removeAttribute(c):x==null||x===t[c]&&(y!="progress"||x)||O(t,c,x,h[c],i),c="checked",g!=null&&g!=t[c]&&O(t,c,g,h[c],i))}else h===w||l&&t.data==w||(t.data=w);return t}function te(t,e,n,r){
try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(i){m.__e(i,n)}}function ne(t,e,n){var r,i,o,a;if(m.unmount&&m.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||te(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){m.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(a=0;a<r.length;a++)r[a]&&ne(r[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(i=V(r,o=[]))&&
(r==t.__e&&o.some(D),D(i),D(r)),D(t.__e)),t.__e=t.__c=t.__=null}function tt(t,e,n){return this.constructor(t,n)}function ke(t,e){var n,r,i,o;m.__&&m.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=z(N,{children:[t]}),i=[],o=[],ee(e,e.__k,r||J,J,e.namespaceURI,r?null:e.firstChild?ge.call(e.childNodes):null,i,r?r.__e:e.firstChild,n,o),we(i,e.__k,o),e.__k.props.children=null}m={__e:function(t,e,n,r){for(var i,o,a;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(t)),i.componentDidCatch&&(i.componentDidCatch(t,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(l){t=l}}throw q=0,t}},de=0,Ge=function(t){return t!=null&&t.constructor===R},B.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=E({},this.state)),typeof t=="function"&&(t=t(E({},n),this.
props)),t&&(E(n,t),this.__v&&(e&&this.__k.push(e),_e(this)))},B.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),_e(this))},B.prototype.render=N,T=[],q=0,fe=function(t,e){return t.__v.__b-e.__v.__b},W=Symbol(),he=/(PointerCapture)$|Capture$/i,Y=0,X={},Ke=0;var Ce=`/* Every text colour has a contrast of at least 4.5:1 with each background here. */
:root {
  color-scheme: light dark;
  --back: #ffffff; --panel: #f3f4f6; --text: #1a1d21; --dim: #565d66; --line: #d3d7dc; --link: #1458b3;
  --bad: #b3201f; --good: #18692c; --warn: #7d4e00; --event: #812c99; --mark: #c2410c;
  --chosen: #fde6d8; --removed: #fde3e3; --added: #dcf3e1;
}
@media (prefers-color-scheme: dark) {
  :root {
    --back: #16181b; --panel: #212429; --text: #e9ecef; --dim: #aeb5bd; --line: #3d434b; --link: #83b9ff;
    --bad: #ff9b9b; --good: #7ddc8e; --warn: #ffd166; --event: #e0a6f2; --mark: #ff9a5c;
    --chosen: #452a1a; --removed: #4a2222; --added: #1d3d26;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; font: 13px/1.45 system-ui, sans-serif; background: var(--back); color: var(--text); }
a { color: var(--link); }
h1 { min-width: 0; margin: 0; font-size: 15px; overflow-wrap: anywhere; }
h2, h3 { margin: 10px 0 4px; font-size: 11px; letter-spacing: 0.05em; text-transform: uppercase; color: var(--dim); }
p { margin: 6px 0; }
pre, code, textarea { margin: 0; font: 12px/1.45 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
button, input, select { font: inherit; }
button, select, textarea, input:not([type="checkbox"], [type="range"]) {
  min-width: 0; max-width: 100%; padding: 3px 8px; border: 1px solid var(--line); border-radius: 4px; background: var(--back); color: inherit;
}
button { flex: none; background: var(--panel); cursor: pointer; }
button:disabled { color: var(--dim); border-style: dashed; cursor: default; }
button[aria-pressed="true"], button.primary { border-color: var(--mark); background: var(--chosen); }
::placeholder { color: var(--dim); }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; }
label { white-space: nowrap; }
summary { cursor: pointer; }
@media (pointer: coarse) { button, select, input:not([type="checkbox"]) { min-height: 36px; } }

.hint, .dim { color: var(--dim); }
.failed, .error, .differs, .missed, [role="alert"] { color: var(--bad); }
.passed, .reached { color: var(--good); }
.flaky, .paused, .warn { color: var(--warn); }
.running { color: var(--link); }
.skipped, .not-run, .queued { color: var(--dim); }
[role="alert"] { margin: 0; padding: 6px 12px; background: var(--removed); white-space: pre-wrap; overflow-wrap: anywhere; max-height: 30vh; overflow: auto; }
.status { flex: none; padding: 0 6px; border: 1px solid; border-radius: 9px; font-weight: 600; white-space: nowrap; }
.status.failed, .status.error, .status.differs { background: var(--removed); }
.bar, header { display: flex; flex-wrap: wrap; gap: 6px 10px; align-items: center; }
header { padding: 8px 12px; border-bottom: 1px solid var(--line); }
.bar > input[type="search"], .bar > input[type="range"], .grows { flex: 1 1 110px; min-width: 0; }
.choice { display: flex; }
.choice button:not(:first-child) { margin-left: -1px; border-radius: 0 4px 4px 0; }
.choice button:not(:last-child) { border-top-right-radius: 0; border-bottom-right-radius: 0; }
.choice button[aria-pressed="true"] { position: relative; }
.copyable { display: flex; gap: 6px; align-items: start; margin: 4px 0; }
.copyable code { flex: 1; padding: 3px 6px; background: var(--panel); border-radius: 4px; user-select: all; }
.title { margin: 0; font-weight: 600; white-space: pre-wrap; overflow-wrap: anywhere; }
dl { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: 1px 12px; margin: 6px 0; }
dt { color: var(--dim); overflow-wrap: anywhere; }
dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }

.tree { flex: 1; min-height: 0; overflow: auto; }
.tree > .hint { padding: 0 12px; }
[role="treeitem"] { display: flex; gap: 6px; align-items: center; padding-right: 6px; white-space: nowrap; cursor: pointer; }
[role="treeitem"]:hover { background: var(--panel); }
[role="treeitem"][aria-selected="true"] { background: var(--chosen); }
[role="treeitem"] .text { flex: 1; overflow: hidden; text-overflow: ellipsis; }
[role="treeitem"] b { font-weight: 500; }
[role="treeitem"] button { min-height: 0; padding: 0 6px; border: 0; background: none; }
.fold { flex: 0 0 12px; align-self: stretch; display: flex; align-items: center; color: var(--dim); }
[aria-expanded="true"] > .fold::before { content: "\u25BE"; }
[aria-expanded="false"] > .fold::before { content: "\u25B8"; }
.frame { flex: none; min-width: 3em; text-align: right; color: var(--dim); font-variant-numeric: tabular-nums; }
.mark { flex: 0 0 1em; text-align: center; }
.mark.assertion { color: var(--good); }
.mark.event { color: var(--event); }

.source { position: relative; max-height: 190px; overflow: auto; border: 1px solid var(--line); white-space: pre; }
.source div { width: max-content; min-width: 100%; }
.source span { display: inline-block; width: 3.5em; padding-right: 1em; text-align: right; color: var(--dim); user-select: none; }
.source .here { background: var(--chosen); }
.difference pre { max-height: 300px; overflow: auto; padding: 4px; border: 1px solid var(--line); }
del { background: var(--removed); color: var(--bad); }
ins { background: var(--added); color: var(--good); }
figure { min-width: 0; margin: 4px 0; }
figcaption { color: var(--dim); font-size: 11px; }
.picture { display: block; width: 100%; padding: 0; cursor: zoom-in; }
.picture img { display: block; width: 100%; max-height: 32vh; object-fit: contain; image-rendering: pixelated; }
.side-by-side { padding: 8px 12px 0; border-bottom: 1px solid var(--line); }
.side-by-side > div + div { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 8px; }
.enlarged { width: 100%; height: 100%; padding: 8px; border: 1px solid var(--line); background: var(--back); color: inherit; }
.enlarged[open] { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); gap: 8px; }
.enlarged > div + div { overflow: auto; }
.enlarged img { display: block; image-rendering: pixelated; }
.enlarged .fits img { width: 100%; height: 100%; object-fit: contain; }

/* A list, a scene and details side by side, over the controls of time. Where that is too wide, one above the other. */
.viewer #page, .inspector #page { height: 100dvh; }
.bench { container-type: inline-size; height: 100%; min-width: 0; overflow-y: auto; }
.workbench { height: 100%; display: grid; grid-template: "head head head" auto "list scene details" minmax(200px, 1fr) "foot foot foot" auto / minmax(190px, 24%) minmax(0, 1fr) minmax(250px, 31%); }
.workbench > .head { grid-area: head; min-width: 0; }
.workbench > nav { grid-area: list; display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line); }
.workbench > main { grid-area: scene; display: flex; flex-direction: column; min-width: 0; min-height: 0; overflow: auto; }
.workbench > aside { grid-area: details; overflow: auto; padding: 0 12px 12px; border-left: 1px solid var(--line); }
.workbench > footer { grid-area: foot; min-width: 0; padding: 6px 12px; border-top: 1px solid var(--line); }
nav > .bar { padding: 6px 8px; }
nav > .choice { padding: 6px 8px 0; }
nav > section { display: contents; }
nav > section > .bar { padding: 6px 8px; }
@container (width < 800px) {
  .workbench { height: auto; grid-template: "head" "scene" "foot" "list" 34vh "details" / minmax(0, 1fr); }
  .workbench > nav, .workbench > aside { border: 0; border-top: 1px solid var(--line); }
  .view { flex: 0 0 42vh !important; }
}

.scene-bar { padding: 6px 8px; }
.view { position: relative; flex: 1 0 160px; overflow: hidden; background: #dde6ef; }
.stage, .stage canvas, .labels { position: absolute; inset: 0; width: 100%; height: 100%; }
.stage:focus-visible::after { content: ""; position: absolute; inset: 0; border: 2px solid var(--link); pointer-events: none; }
.labels { pointer-events: none; }
.labels span { position: absolute; max-width: 160px; padding: 0 3px; transform: translate(-50%, -130%); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-size: 11px; border-radius: 3px; background: #ffffffd0; color: #1a1d21; }
.view > .hint { position: absolute; margin: 12px; color: #444b53; }
.overlay { position: absolute; right: 8px; bottom: 8px; width: 30%; padding: 0 4px; background: var(--back); }
.caption { position: absolute; left: 8px; bottom: 8px; max-width: 90%; padding: 2px 6px; border-radius: 4px; background: var(--back); pointer-events: none; }
.screen-frame { position: absolute; inset: 0; container-type: size; display: grid; place-items: center; background: #111316; }
.screen { position: relative; width: min(100cqw, 100cqh * var(--aspect)); aspect-ratio: var(--aspect); overflow: hidden; background: #2a2f36; user-select: none; }
.screen.is-played { touch-action: none; }
.screen img { position: absolute; width: 100%; height: 100%; pointer-events: none; }
.screen div { position: absolute; display: grid; place-items: center; overflow: hidden; font-size: 11px; line-height: 1.1; color: #ffffff; }
.screen .control { border: 1px solid #9aa4b1; border-radius: 3px; background: #3f4855; }
.screen .disabled { border-style: dashed; background: none; }
.screen img ~ div { color: transparent; border-color: transparent !important; background: none !important; }
.screen div:hover, .screen .chosen { outline: 2px solid #ff9a5c; outline-offset: -1px; }
.film { display: flex; gap: 4px; margin-bottom: 4px; overflow-x: auto; }
.film button { flex: 0 0 96px; padding: 2px; font-size: 11px; }
.film img { display: block; width: 100%; }
.play { min-width: 4.5em; }
input[type="number"] { width: 6em; }
.timeline { display: block; width: 100%; height: 124px; margin-top: 4px; cursor: pointer; touch-action: none; }

.drawer { display: flex; flex-direction: column; height: 24vh; min-height: 170px; margin-top: 6px; }
.drawer > section { display: flex; flex-direction: column; gap: 4px; flex: 1; min-height: 0; margin-top: 4px; }
.lines { flex: 1; min-height: 0; overflow: auto; }
.lines pre { border-bottom: 1px solid var(--panel); }
.lines .input::before { content: "\u203A "; color: var(--link); }
.lines .frame { display: inline-block; margin-right: 1em; }
.prompt { position: relative; display: flex; gap: 6px; align-items: start; }
.prompt textarea { flex: 1; max-height: 10em; resize: none; }
.prompt ul { position: absolute; bottom: 100%; left: 0; z-index: 1; max-width: 100%; max-height: 180px; margin: 0; padding: 0; overflow: auto; list-style: none; border: 1px solid var(--line); background: var(--back); font-family: ui-monospace, monospace; }
.prompt li { padding: 2px 8px; cursor: pointer; }
.prompt li[aria-selected="true"] { background: var(--chosen); }
.properties { display: grid; grid-template-columns: fit-content(42%) minmax(0, 1fr) auto; gap: 2px 6px; align-items: center; margin-top: 6px; }
.properties > span { overflow-wrap: anywhere; }
.properties > input { width: 100%; padding-block: 1px !important; }
.properties > button { padding-block: 0; }
.pad { padding: 6px 8px; }
.pad[inert] { visibility: hidden; }
.pad button { touch-action: none; user-select: none; }

.tests { height: 100%; display: grid; grid-template: minmax(0, 1fr) / minmax(240px, 22%) minmax(0, 1fr); }
.tests > nav { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line); }
.tests > .hint, .explanation { margin: 0; padding: 12px; overflow: auto; }
@media (width < 800px) {
  .tests { height: auto; grid-template: 45vh auto / minmax(0, 1fr); }
  .tests > nav { border: 0; border-bottom: 1px solid var(--line); }
}

.index .bar, .index .hint { padding: 8px 12px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 5px 12px; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th button { padding: 0; border: 0; background: none; font-weight: inherit; }
td { overflow-wrap: anywhere; }
td pre { max-height: 9em; overflow: auto; }
td.number { white-space: nowrap; font-variant-numeric: tabular-nums; }
@media (width < 800px) {
  table, thead, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 6px 12px; border-bottom: 1px solid var(--line); }
  th, td { padding: 0; border: 0; }
  th:not([aria-sort]) { display: none; }
  td.wide { flex: 0 0 100%; order: 1; min-width: 0; }
  td.number::before { content: attr(data-name) " "; color: var(--dim); }
}

article { max-width: 900px; padding: 0 12px 24px; }
article h2 { margin-top: 24px; }
article section { padding-bottom: 10px; border-bottom: 1px solid var(--line); }
article li { overflow-wrap: anywhere; }
.map { display: block; max-width: 100%; height: 360px; margin: 4px 0 12px; border: 1px solid var(--line); }
.map rect { fill: var(--link); shape-rendering: crispEdges; }
.map circle { fill: var(--bad); }
.progress { width: 100%; height: 130px; border: 1px solid var(--line); }
.progress * { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke; }
.progress polyline { stroke: var(--link); }
.progress path { stroke: var(--bad); }
`;var ot=Symbol.for("pv"),rt=0;function p(t,e,n,r,i,o){e||(e={});var a,l,_=e;if("ref"in _&&typeof t!="function")for(l in _={},e)l=="ref"?a=e[l]:_[l]=e[l];var f={type:t,props:_,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ot,__v:--rt,__i:-1,__u:0};return(i||o)&&(f.__source=i,f.__self=o),m.vnode&&m.vnode(f),f}var it=t=>document.getElementById(t)?.textContent??"",at=t=>t instanceof Error?t.message:String(t);async function Se(t){let e=document.getElementById("page");document.head.append(Object.assign(document.createElement("style"),{textContent:Ce}));let n;try{n=await t(JSON.parse(it("data")))}catch(r){n=p("p",{role:"alert",children:["This page cannot be shown: ",at(r)]})}e.replaceChildren(),ke(n,e)}var Fe,S,Pe,oe=Object.is,re=0,Me=[],K=[],k=m,$e=k.__r,Te=k.diffed,Ae=k.__c,He=k.unmount;function Ne(t){var e=Fe++;k.__h&&k.__h(S,e,re||t),re=0;var n=S.__H||(S.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function U(t){return re=1,st(je,t)}function st(t,e,n){var r,i=Ne(2);return i.t=t,i.__c||(i.__=[n?n(e):je(void 0,e),function(o){var a=(i.__N||i.__)[0],l=i.t(a,o);oe(a,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=S,S.__f||(S.__f=!0,S.shouldComponentUpdate=(r=S.shouldComponentUpdate,function(o,a,l){
var _=this.__H;if(!_)return!0;var f=!1,c=this.props!=o;if(_.__.some(function(d){d.__N&&(f=!0,oe(d.__[0],d.__N[0])||(c=!0))}),r){var v=r.call(this,o,a,l);return f?v||c:v}return!f||c}))),i.__}function Ue(t,e){var n=Ne(7);return ct(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Re(t){for(var e,n=[],r=function(){try{j(e)}catch(i){t?k.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},n.push(e))}};e=K.shift();)r();K=n}function lt(){var t;do for(Re(1);t=Me.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(j),e.__h.some(ie),e.__h=[]}catch(n){e.__h=[],k.__e(n,t.__v)}}while(K.length)}k.__k=Re,k.__r=function(t){$e&&$e(t);var e=t.__c,n=e.__H;n&&(S==e?e.__h=[]:(n.__h.some(j),n.__h.some(ie)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),S=e,
Fe=0},k.diffed=function(t){Te&&Te(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ee(Me.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),S=null},k.__c=function(t,e){e.some(function(n){try{n.__h.some(j),n.__h=n.__h.filter(function(r){return!r.__||ie(r)})}catch(r){n.__h=[function(){throw r}]}}),Ae&&Ae(t,e)},k.unmount=function(t){He&&He(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Ee(K.push(
i))}else j(i)}catch(o){e=o}}),r.__H=void 0,e&&k.__e(e,r.__v))};var De=typeof requestAnimationFrame=="function";function pt(t){var e=function(){clearTimeout(n),De&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=De&&requestAnimationFrame(e)}function Ee(t){t!=1&&Pe==k.requestAnimationFrame||((Pe=k.requestAnimationFrame)||pt)(lt)}function j(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ie(t){t.__c=t.__()}function ct(t,e){return!t||t.length!=e.length||e.some(function(n,r){
return!oe(n,t[r])})}function je(t,e){return typeof e=="function"?e(t):e}var _t={"not-run":"not run",error:"could not run"},Ie=t=>_t[t]??t,I=({status:t})=>p("span",{class:`status ${t}`,children:Ie(t)}),M=({children:t})=>p("p",{class:"hint",children:t}),L=({text:t})=>t?p("p",{role:"alert",children:t}):null;function Le({label:t,value:e,onChange:n}){return p("input",{type:"search","aria-label":t,placeholder:t,value:e,onInput:r=>n(r.currentTarget.value)})}function ut({label:t,options:e,value:n,onChange:r}){let i=e.findIndex(([o])=>o===n);return p("select",{"aria-label":t,value:i,onChange:o=>r(e[o.currentTarget.selectedIndex][0]),children:e.map(([,o],a)=>p("option",{value:a,children:o}))})}function Oe({statuses:t,value:e,onChange:n}){let r=new Map(e?[[e,0]]:[]);for(let o of t)r.set(o,(r.get(o)??0)+1);let i=[...r].toSorted().map(([o,a])=>[o,`${Ie(o)} (${a})`]);return p(ut,{label:"Status",options:[["",`all (${t.length})`],...i],value:e,onChange:n})}var ae=t=>t.reduce((e,n)=>Math.max(e,n),1);function dt({kind:t,text:e,test:n,page:r,pageError:i,number:o}){return p("section",{id:`finding-${o}`,children:[p("h3",{class:"failed",children:[o,". ",t]}),p("pre",{children:e}),r&&p("p",{children:p("a",{href:encodeURIComponent(r),children:"Watch the recording"})}),p(L,{text:i}),n&&p("details",{children:[p("summary",{children:"The test"}),p("pre",{children:n})]})]})}function ft({level:{squares:t,findings:e},all:n}){if(t.length===0)return p(M,{children:"\
It has no player."});let[r,i]=[0,1].map(a=>ae(t.map(([l])=>l[a]))+5),o=Math.log1p(ae(t.map(([,a])=>a)));return p("svg",{class:"map",role:"img","aria-label":"where the player has been",viewBox:`-2 -2 ${r} ${i}`,children:[t.map(([[a,l],_])=>p("rect",{x:a,y:l,width:1,height:1,opacity:.25+.75*Math.log1p(_)/o})),e.map(([[a,l],_])=>p("a",{href:`#finding-${_+1}`,children:p("circle",{cx:a+.5,cy:l+.5,r:Math.max(r,i)/60,children:p("title",{children:n[_].text})})}))]})}function ht({progress:t,findings:e}){
let[n,r]=[0,1].map(o=>ae(t.map(a=>a[o]))),i=t.map(([o,a])=>`${o/n},${1-a/r}`);return p("figure",{children:[p("svg",{class:"progress",role:"img","aria-label":"states over frames",viewBox:"-0.01 -0.03 1.02 1.06",preserveAspectRatio:"none",children:[e.map(({foundAfter:o})=>p("path",{d:`M${o/n} 0v1`})),p("polyline",{points:`0,1 ${i.join(" ")}`})]}),p("figcaption",{children:["Up to ",r," states, over ",n," frames. A red line is where a finding was first met."]})]})}function mt({name:t,isUsed:e}){let[
,n=t,r]=/^(.*) at (\/.*)$/s.exec(t)??[];return p("span",{class:e?void 0:"dim",title:r,children:e?n:`${n} (not used)`})}function gt(t){let{findings:e,goals:n,levels:r,screens:i,screensLeftOut:o}=t;return p("article",{children:[p("h2",{children:"Findings"}),e.length===0&&p("p",{class:"passed",children:"None."}),e.map((a,l)=>p(dt,{...a,number:l+1})),n.length>0&&p("h2",{children:"Goals"}),n.map(({name:a,reached:l})=>p("p",{children:[p(I,{status:l?"reached":"missed"})," ",a]})),p("h2",{children:"Prog\
ress"}),p(ht,{...t}),p("h2",{children:"Levels"}),p(M,{children:"The player has been where a square is filled, and more often where it is stronger."}),r.map(a=>[p("p",{class:"title",children:a.path}),p(ft,{level:a,all:e})]),i.length>0&&p("h2",{children:"Screens and their controls"}),p("ol",{children:i.map(a=>p("li",{children:a.map(([l,_],f)=>[f>0&&" \xB7 ",p(mt,{name:l,isUsed:_})])}))}),o>0&&p(M,{children:[o," more screens are not shown."]})]})}function We(t){return p("main",{children:[p("header",
{children:[p("h1",{children:"Exploration"}),"summary"in t&&p("span",{children:t.summary})]}),"error"in t?p(L,{text:`error: ${t.error}`}):p(gt,{...t})]})}var ze=t=>t.replace(/\s+/g," ");var Be=t=>t<1?`${Math.round(t*1e3)} ms`:`${t.toFixed(2)} s`,Ve=(t,e)=>ze(t).toLowerCase().includes(ze(e).trim().toLowerCase());var qe=500;function vt({status:t,title:e,seed:n,frames:r,seconds:i,message:o,page:a,pageError:l}){return p("tr",{children:[p("td",{children:p(I,{status:t})}),p("td",{class:"wide",children:[a?p("a",{href:encodeURIComponent(a),children:e}):e,l&&p("p",{class:"error",children:l}),o&&p("pre",{class:"dim",children:o})]}),Object.entries({time:Be(i),seed:n,frames:r}).map(([_,f])=>p("td",{class:"number","data-name":_,children:f}))]})}function Je({summary:t,error:e,rows:n,leftOut:r}){let[[i,o],[a,l]]=[U(""),
U("")],[[_,f],[c,v]]=[U(!1),U(qe)],d=Ue(()=>{let u=n.filter(x=>(!a||x.status===a)&&Ve(`${x.title} ${x.message}`,i));return _?u.toSorted((x,g)=>g.seconds-x.seconds):u},[i,a,_]),s=!!e||n.some(u=>["failed","error"].includes(u.status));return p("main",{children:[p("header",{children:[p("h1",{children:"Tests"}),s&&p(I,{status:"failed"}),p("span",{children:t})]}),p(L,{text:e&&`error: ${e}`}),p("div",{class:"bar",children:[p(Le,{label:"Search tests",value:i,onChange:o}),p(Oe,{statuses:n.map(u=>u.status),
value:a,onChange:l})]}),p("table",{children:[p("thead",{children:p("tr",{children:[p("th",{children:"Result"}),p("th",{children:"Test"}),p("th",{"aria-sort":_?"descending":"none",children:p("button",{title:"Slowest first",onClick:()=>f(!_),children:["Time ",_?"\u25BE":"\u2195"]})}),p("th",{children:"Seed"}),p("th",{children:"Frames"})]})}),p("tbody",{children:d.slice(0,c).map(u=>p(vt,{...u}))})]}),d.length===0&&p(M,{children:"No test matches."}),d.length>c&&p("div",{class:"bar",children:p("butto\
n",{onClick:()=>v(c+qe),children:["Show more of the other ",d.length-c]})}),r>0&&p(M,{children:[r," more results are not shown."]})]})}Se(t=>"rows"in t?p(Je,{...t}):p(We,{...t}));})();
