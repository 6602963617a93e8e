// pdf.js is written for the newest browsers. This script holds it with what an older Safari lacks,
// and runs both in the page and as the worker.
import 'core-js/es/array-buffer/transfer-to-fixed-length';
import 'core-js/es/iterator';
import 'core-js/es/typed-array/from-base64';
import 'core-js/es/typed-array/to-base64';
import 'core-js/stable/url/parse';
import * as pdfJs from 'unpdf/pdfjs';

// A worker's script cannot have exports.
Object.assign(globalThis, { pdfJs });
